package io.snbkit.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.testkit.Slow;
import io.snbkit.testkit.TlsFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TlsIdentityTest {
  @TempDir Path folder;

  private static void assertRefused(Path certificate, Path key, String cause) {
    assertThatThrownBy(() -> TlsIdentity.read(certificate, key))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining(cause)
        .hasMessageNotContaining("MI");
  }

  @Slow
  @Test
  void oneFileFromWindowsMayHoldTheKeyAndTheChain() throws IOException {
    TlsFiles tls = TlsFiles.write(folder, server -> server.rsa2048());
    String all =
        "\uFEFFBag Attributes\n"
            + Files.readString(tls.key())
            + Files.readString(tls.certificate())
            + Files.readString(tls.authority());
    Path file = Files.writeString(folder.resolve("all.pem"), all.replace("\n", "\r\n"));
    assertThat(TlsIdentity.read(file, file).getKeyManagers()).hasSize(1);
  }

  @Slow
  @Test
  void aKeyMayBeInOpenSslsOlderForms() throws IOException {
    for (String type : List.of("RSA", "EC")) {
      TlsFiles tls =
          TlsFiles.write(folder, server -> type.equals("RSA") ? server.rsa2048() : server);
      byte[] pkcs8 =
          Base64.getMimeDecoder()
              .decode(Files.readString(tls.key()).replaceAll("-----.*-----", ""));
      // In PKCS #8, the older form follows a head whose length depends only on the type of key.
      byte[] bare = Arrays.copyOfRange(pkcs8, type.equals("RSA") ? 26 : 28, pkcs8.length);
      Path key =
          Files.writeString(
              folder.resolve(type),
              "-----BEGIN %1$s PRIVATE KEY-----\n%2$s\n-----END %1$s PRIVATE KEY-----\n"
                  .formatted(type, Base64.getMimeEncoder().encodeToString(bare)));

      assertThat(TlsIdentity.read(tls.certificate(), key).getKeyManagers()).hasSize(1);
      Files.writeString(key, Files.readString(key).replaceFirst("\n....", "\nAAAA"));
      assertRefused(tls.certificate(), key, "damaged");
    }
  }

  @Test
  void aWrongFileIsNamedWithItsFault() throws IOException {
    TlsFiles tls = TlsFiles.forLoopback(folder);
    assertRefused(tls.key(), tls.certificate(), "holds no usable certificate");
    assertRefused(tls.certificate(), tls.certificate(), "holds no private key");
    assertRefused(tls.certificate(), TlsFiles.forLoopback(folder).key(), "it is another key");
    Path twice =
        Files.writeString(folder.resolve("twice"), Files.readString(tls.certificate()).repeat(2));
    assertRefused(twice, tls.key(), "chain");
    assertRefused(
        tls.certificate(), folder.resolve("none"), "--tls-key names a file that does not exist");
    Path locked =
        Files.writeString(folder.resolve("locked"), "-----BEGIN ENCRYPTED PRIVATE KEY-----");
    assertRefused(tls.certificate(), locked, "passphrase");
  }
}
