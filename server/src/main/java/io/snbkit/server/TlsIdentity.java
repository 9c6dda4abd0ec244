package io.snbkit.server;

import io.snbkit.protocol.remote.endpoint.Trust;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.secrets.Credentials;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.cert.Certificate;
import java.security.interfaces.ECPublicKey;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;

/** Reads a server's certificate chain and its private key, for both protocols. */
final class TlsIdentity {
  private TlsIdentity() {}

  static KeyManagerFactory read(Path chainFile, Path keyFile) {
    List<Certificate> chain = Trust.certificates(chainFile.toString(), "--tls-cert");
    PublicKey certified = chain.get(0).getPublicKey();
    String key = Credentials.text(keyFile.toString(), "--tls-key");
    if (key.contains("ENCRYPTED")) {
      throw new InvalidArgumentException(
          "the key in %1$s has a passphrase; write a copy without one: openssl pkey -in %1$s -out plain.key"
              .formatted(keyFile));
    }
    if (!key.contains("PRIVATE KEY-----")) {
      throw new InvalidArgumentException(
          keyFile + " holds no private key; give --tls-key the PEM file that has it");
    }
    if (!certified.getAlgorithm().equals("RSA") && !hasUsualCurve(certified)) {
      throw new InvalidArgumentException(
          "the certificate in %s is for a type of key that not both protocols can use; use RSA, or EC with P-256 or P-384"
              .formatted(chainFile));
    }
    String problem = "it is another key";
    try {
      PrivateKey secret = PemKeys.read(key, certified);
      if (belongTogether(secret, certified)) {
        return managers(secret, chain);
      }
    } catch (GeneralSecurityException | IOException | IllegalArgumentException e) {
      problem =
          e instanceof KeyStoreException ? e.getMessage() : "it is damaged, or of another type";
    }
    throw new InvalidArgumentException(
        "cannot use the key in %s with the certificates in %s (%s); give the key of the first certificate, and follow each certificate with its issuer's"
            .formatted(keyFile, chainFile, problem));
  }

  private static KeyManagerFactory managers(PrivateKey key, List<Certificate> chain)
      throws GeneralSecurityException, IOException {
    // The store never leaves the memory, but it demands a password.
    char[] password = "snbkit".toCharArray();
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
    store.setKeyEntry("server", key, password, chain.toArray(Certificate[]::new));
    KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    keys.init(store, password);
    return keys;
  }

  private static boolean hasUsualCurve(PublicKey key) {
    return key instanceof ECPublicKey curved
        && curved.getParams().toString().matches("secp(256|384)r1.*");
  }

  /** Tests the key, since a server with a wrong one would start and then fail every handshake. */
  private static boolean belongTogether(PrivateKey key, PublicKey certified)
      throws GeneralSecurityException {
    String type = certified.getAlgorithm();
    Signature signature =
        Signature.getInstance("SHA256with" + (type.equals("EC") ? "ECDSA" : type));
    signature.initSign(key);
    byte[] signed = signature.sign();
    signature.initVerify(certified);
    return signature.verify(signed);
  }
}
