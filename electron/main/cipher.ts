import type { SafeStorage } from 'electron';
import type { Cipher } from '../services/host/key-store.ts';

/** Without a keyring, Linux encrypts with a password that everyone knows, and starts the result with this. */
const KNOWN_PASSWORD_TAG = 'v10';

/** Electron 41 has only the synchronous calls, and 46 only the others, which decrypt what the first ones wrote. */
export function cipherOf(storage: SafeStorage): Cipher {
  const hasAsync = (): boolean => 'encryptStringAsync' in storage;
  const encrypt = async (key: string): Promise<Buffer> =>
    hasAsync() ? storage.encryptStringAsync(key) : storage.encryptString(key);
  return {
    async isSecure() {
      const isAvailable = hasAsync()
        ? await storage.isAsyncEncryptionAvailable()
        : storage.isEncryptionAvailable();
      if (!isAvailable || process.platform !== 'linux') return isAvailable;
      if (!hasAsync()) return storage.getSelectedStorageBackend() !== 'basic_text';
      // The asynchronous calls can fall back to the known password on any backend, so the only test is to encrypt
      // something.
      return encrypt('probe').then(
        (encrypted) => !encrypted.toString('latin1').startsWith(KNOWN_PASSWORD_TAG),
        () => false,
      );
    },
    encrypt: async (key) => (await encrypt(key)).toString('base64'),
    async decrypt(encrypted) {
      const bytes = Buffer.from(encrypted, 'base64');
      return hasAsync() ? (await storage.decryptStringAsync(bytes)).result : storage.decryptString(bytes);
    },
  };
}
