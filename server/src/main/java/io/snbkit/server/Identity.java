package io.snbkit.server;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Credentials;
import io.snbkit.sdk.internal.Trust;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.net.PemKeyCertOptions;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.security.Signature;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.X509KeyManager;

/** Reads a server's certificate chain and its private key, for both protocols. */
final class Identity {
  private Identity() {}

  static KeyManagerFactory read(Path chainFile, Path keyFile) {
    PublicKey certified =
        Trust.certificates(chainFile.toString(), "--tls-cert").get(0).getPublicKey();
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
    if (!List.of("RSA", "EC").contains(certified.getAlgorithm())) {
      throw new InvalidArgumentException(
          "the certificate in %s is for a key of the type %s; use an RSA or an EC key"
              .formatted(chainFile, certified.getAlgorithm()));
    }
    try {
      KeyManagerFactory keys =
          new PemKeyCertOptions()
              .setCertValue(Buffer.buffer(Credentials.text(chainFile.toString(), "--tls-cert")))
              .setKeyValue(Buffer.buffer(key))
              .getKeyManagerFactory(null);
      if (belongTogether((X509KeyManager) keys.getKeyManagers()[0], certified)) {
        return keys;
      }
    } catch (Exception e) {
      // Vert.x reads the key as the certificate's type, so a key of another type ends here too.
    }
    throw new InvalidArgumentException(
        "%s does not hold the key of the first certificate in %s; give the matching key, and put the server's own certificate first"
            .formatted(keyFile, chainFile));
  }

  /** Otherwise the server would start, and then fail every handshake. */
  private static boolean belongTogether(X509KeyManager keys, PublicKey certified)
      throws GeneralSecurityException {
    String type = certified.getAlgorithm();
    Signature signature =
        Signature.getInstance("SHA256with" + (type.equals("EC") ? "ECDSA" : type));
    signature.initSign(keys.getPrivateKey(keys.chooseServerAlias(type, null, null)));
    byte[] signed = signature.sign();
    signature.initVerify(certified);
    return signature.verify(signed);
  }
}
