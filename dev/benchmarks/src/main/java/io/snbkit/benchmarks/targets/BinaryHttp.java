package io.snbkit.benchmarks.targets;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.audit.calibration.PeerProcess;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonProfile;
import io.vertx.core.Deployable;
import io.vertx.core.DeploymentOptions;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.net.SocketAddress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import okhttp3.ConnectionPool;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;

/**
 * IS1 as audited HTTP connectors send it: untagged little-endian fields, through an OkHttp client
 * with their settings. The server is the same engine behind a bare Vert.x, with no guard or metric.
 */
public final class BinaryHttp {
  private static final int REPLY_BYTES = 512;
  private static final int IDLE_CONNECTIONS = 128;

  private BinaryHttp() {}

  /** Runs the server as a {@link PeerProcess}. The argument is a backend's URL. */
  public static void main(String[] args) throws IOException {
    Backend engine = Backends.open(args[0]);
    int loops = Runtime.getRuntime().availableProcessors();
    Vertx vertx = Vertx.vertx(new VertxOptions().setEventLoopPoolSize(loops));
    AtomicInteger port = new AtomicInteger();
    Supplier<Deployable> loop =
        () ->
            context ->
                vertx
                    .createHttpServer(new HttpServerOptions().setHttp2ClearTextEnabled(false))
                    .requestHandler(
                        request ->
                            request.bodyHandler(
                                body ->
                                    request
                                        .response()
                                        .end(
                                            Buffer.buffer(
                                                write(
                                                    engine.execute(
                                                        new PersonProfile(body.getLongLE(0))))))))
                    .listen(SocketAddress.sharedRandomPort(1, "127.0.0.1"))
                    .onSuccess(server -> port.set(server.actualPort()));
    vertx.deployVerticle(loop, new DeploymentOptions().setInstances(loops)).await();
    PeerProcess.serve("http://127.0.0.1:" + port);
    vertx.close().await();
  }

  static Backend client(String address) {
    OkHttpClient client =
        new OkHttpClient.Builder()
            .connectionPool(new ConnectionPool(IDLE_CONNECTIONS, 1, TimeUnit.HOURS))
            .build();
    String url = address + "/interactive/query";
    return new Backend() {
      @Override
      @SuppressWarnings("unchecked") // It is only given IS1.
      public <R> R execute(Operation<R> operation) {
        byte[] body =
            littleEndian(new byte[Long.BYTES + 1])
                .putLong(((PersonProfile) operation).personId())
                .array();
        try (Response response =
            client
                .newCall(new Request.Builder().url(url).post(RequestBody.create(body)).build())
                .execute()) {
          return (R) read(littleEndian(response.body().bytes()));
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    };
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static byte[] write(PersonProfile.Row row) {
    byte[] bytes = new byte[REPLY_BYTES];
    ByteBuffer out = littleEndian(bytes);
    out.putLong(row.birthday().toEpochMilli())
        .putLong(row.cityId())
        .putLong(row.creationDate().toEpochMilli());
    for (String text :
        List.of(
            row.firstName(), row.lastName(), row.locationIp(), row.browserUsed(), row.gender())) {
      byte[] encoded = text.getBytes(UTF_8);
      out.putInt(encoded.length).put(encoded);
    }
    return Arrays.copyOf(bytes, out.position());
  }

  private static PersonProfile.Row read(ByteBuffer in) {
    Instant birthday = Instant.ofEpochMilli(in.getLong());
    long city = in.getLong();
    Instant created = Instant.ofEpochMilli(in.getLong());
    return new PersonProfile.Row(
        text(in), text(in), birthday, text(in), text(in), city, text(in), created);
  }

  private static String text(ByteBuffer in) {
    byte[] bytes = new byte[in.getInt()];
    in.get(bytes);
    return new String(bytes, UTF_8);
  }
}
