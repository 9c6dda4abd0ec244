package io.snbkit.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.protocol.remote.Wire;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import javax.net.ServerSocketFactory;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Requests and answers that do not fit in the system's buffers. */
@ParameterizedClass
@ValueSource(strings = {"okhttp", "http-lean"})
class LargeTransfersTest extends ClosingTest {
  private static final AddForum LARGE =
      new AddForum(1, "x".repeat(Wire.MAX_REQUEST_BYTES - 1000), Scenario.at(0), 1, List.of());

  @Parameter String transport;

  private interface Conversation {
    void hold(Socket client) throws Exception;
  }

  /** Returns the address of a server for one connection, which reads the start of a request. */
  private String serve(ServerSocketFactory sockets, Conversation next) throws IOException {
    ServerSocket listener =
        closing(sockets.createServerSocket(0, 1, InetAddress.getLoopbackAddress()));
    new Thread(
            new FutureTask<>(
                () -> {
                  try (Socket client = listener.accept()) {
                    client.getInputStream().read();
                    next.hold(client);
                  }
                  return null;
                }))
        .start();
    return "127.0.0.1:" + listener.getLocalPort();
  }

  private Backend connect(String url) {
    return closing(Backends.open(url, Map.of("transport", transport)));
  }

  @Slow
  @Test
  void endlessChunksEndAtTheLimit() throws IOException {
    byte[] chunk = ("100000\r\n" + " ".repeat(0x100000) + "\r\n").getBytes(UTF_8);
    String address =
        serve(
            ServerSocketFactory.getDefault(),
            client -> {
              OutputStream out = client.getOutputStream();
              out.write("HTTP/1.1 200 X\r\nTransfer-Encoding: chunked\r\n\r\n".getBytes(UTF_8));
              while (true) {
                out.write(chunk);
              }
            });

    assertThatThrownBy(() -> connect("http://" + address).execute(new ShortestPath(1, 2)))
        .isInstanceOf(InternalException.class)
        .hasMessageContaining("256 MiB");
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  @Slow
  void aWriteThatSticksUnderTlsEndsInTime(@TempDir Path folder) throws IOException {
    HeldCertificate own =
        new HeldCertificate.Builder().addSubjectAlternativeName("127.0.0.1").build();
    HandshakeCertificates tls = new HandshakeCertificates.Builder().heldCertificate(own).build();
    CountDownLatch testEnded = new CountDownLatch(1);
    String address = serve(tls.sslContext().getServerSocketFactory(), client -> testEnded.await());
    Path trusted = Files.writeString(folder.resolve("ca.pem"), own.certificatePem());
    // The limit includes the first handshake of this JVM, which may take seconds.
    Backend backend =
        closing(
            Backends.open(
                "https://" + address,
                Map.of(
                    "transport", transport, "readTimeout", "5000", "caFile", trusted.toString())));
    closing(testEnded::countDown);

    assertThatThrownBy(() -> backend.execute(LARGE)).isInstanceOf(OutcomeUnknownException.class);
  }
}
