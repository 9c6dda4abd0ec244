package io.snbkit.server;

import java.io.ByteArrayOutputStream;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a private key from PEM: as PKCS #8, or in OpenSSL's older forms for RSA and EC. */
final class PemKeys {
  private static final Pattern BLOCK =
      Pattern.compile("-----BEGIN (RSA |EC )?PRIVATE KEY-----([^-]+)-----END ");
  private static final int SEQUENCE = 0x30;
  private static final int OCTET_STRING = 0x04;
  private static final int LONG_LENGTH = 0x80;
  private static final byte[] VERSION_ZERO = {2, 1, 0};

  private PemKeys() {}

  /** Returns the first key of the text, which must be of the same type as {@code certified}. */
  static PrivateKey read(String pem, PublicKey certified) throws GeneralSecurityException {
    Matcher block = BLOCK.matcher(pem);
    if (!block.find()) {
      throw new InvalidKeySpecException("there is no whole key");
    }
    byte[] key = Base64.getMimeDecoder().decode(block.group(2));
    // Java reads only PKCS #8, which is one of the older forms with its algorithm before it.
    byte[] pkcs8 =
        block.group(1) == null
            ? key
            : der(SEQUENCE, VERSION_ZERO, algorithm(certified), der(OCTET_STRING, key));
    return KeyFactory.getInstance(certified.getAlgorithm())
        .generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
  }

  /** Returns the first element of the key's encoding. For RSA and named curves it is short. */
  private static byte[] algorithm(PublicKey key) {
    byte[] encoded = key.getEncoded();
    int start = 2 + (encoded[1] < 0 ? encoded[1] & (LONG_LENGTH - 1) : 0);
    return Arrays.copyOfRange(encoded, start, start + 2 + encoded[start + 1]);
  }

  private static byte[] der(int tag, byte[]... parts) {
    int length = Arrays.stream(parts).mapToInt(part -> part.length).sum();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(tag);
    if (length >= LONG_LENGTH) {
      int bytes = Integer.BYTES - Integer.numberOfLeadingZeros(length) / Byte.SIZE;
      out.write(LONG_LENGTH | bytes);
      for (int rest = bytes - 1; rest > 0; rest--) {
        out.write(length >>> (rest * Byte.SIZE));
      }
    }
    out.write(length);
    Arrays.stream(parts).forEach(out::writeBytes);
    return out.toByteArray();
  }
}
