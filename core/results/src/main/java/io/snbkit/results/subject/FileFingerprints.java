package io.snbkit.results.subject;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.files.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** The hashes by which a result names its input. */
final class FileFingerprints {
  private static final int BEGINNING_BYTES = 1 << 20;
  private static final int SHORT_DIGITS = 16;

  private FileFingerprints() {}

  /** Hashes as {@code cat FILES | sha256sum} does. A pipe gets no hash, as reading empties it. */
  static String ofWhole(List<Path> files) {
    if (!files.stream().allMatch(Files::isRegularFile)) {
      return "";
    }
    MessageDigest digest = sha256();
    for (Path file : files) {
      try {
        Files.copy(file, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
      } catch (IOException e) {
        throw TextFiles.unreadable(file, e);
      }
    }
    return "sha256:" + HexFormat.of().formatHex(digest.digest());
  }

  /** Hashes the size and the first MiB of each file, since update streams can take terabytes. */
  static String ofBeginnings(List<Path> files) {
    MessageDigest digest = sha256();
    for (Path file : files) {
      try (InputStream in = Files.newInputStream(file)) {
        digest.update((Files.size(file) + "\n").getBytes(UTF_8));
        digest.update(in.readNBytes(BEGINNING_BYTES));
      } catch (IOException e) {
        throw TextFiles.unreadable(file, e);
      }
    }
    return shortened(digest.digest());
  }

  static String ofText(String text) {
    return shortened(sha256().digest(text.getBytes(UTF_8)));
  }

  private static String shortened(byte[] hash) {
    return HexFormat.of().formatHex(hash).substring(0, SHORT_DIGITS);
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JDK has SHA-256", e);
    }
  }
}
