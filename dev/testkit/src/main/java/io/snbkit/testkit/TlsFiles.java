package io.snbkit.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import okhttp3.tls.HeldCertificate;

/** A new authority, and a server certificate from it with its key, as PEM files. */
public record TlsFiles(Path authority, Path certificate, Path key) {
  public static TlsFiles forLoopback(Path folder) throws IOException {
    return write(folder, server -> server.addSubjectAlternativeName("127.0.0.1"));
  }

  public static TlsFiles write(Path parent, UnaryOperator<HeldCertificate.Builder> describe)
      throws IOException {
    Path folder = Files.createTempDirectory(parent, "tls");
    HeldCertificate authority = new HeldCertificate.Builder().certificateAuthority(0).build();
    HeldCertificate server =
        describe.apply(new HeldCertificate.Builder().signedBy(authority)).build();
    return new TlsFiles(
        Files.writeString(folder.resolve("ca.pem"), authority.certificatePem()),
        Files.writeString(folder.resolve("cert.pem"), server.certificatePem()),
        Files.writeString(folder.resolve("key.pem"), server.privateKeyPkcs8Pem()));
  }
}
