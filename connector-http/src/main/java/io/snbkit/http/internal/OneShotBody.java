package io.snbkit.http.internal;

import java.io.IOException;
import okhttp3.MediaType;
import okhttp3.Request;
import okhttp3.RequestBody;
import okio.BufferedSink;
import org.jspecify.annotations.Nullable;

/**
 * A body that OkHttp will not send twice. With any other body, OkHttp repeats a request after a 503
 * with {@code Retry-After: 0}, even when retries are off.
 */
final class OneShotBody extends RequestBody {
  private final Payload payload;
  private boolean started;

  OneShotBody(Payload payload) {
    this.payload = payload;
  }

  /** Adds the body's headers to its request. They are known only once it has a connection. */
  Request describedIn(Request request, boolean offered) {
    return request
        .newBuilder()
        .header("Content-Type", payload.choose(offered).mediaType())
        .header("Content-Length", Long.toString(contentLength()))
        .build();
  }

  /** Returns whether writing has begun. Until then, the server cannot have seen the operation. */
  boolean wasStarted() {
    return started;
  }

  @Override
  public boolean isOneShot() {
    return true;
  }

  @Override
  public @Nullable MediaType contentType() {
    return null;
  }

  @Override
  public long contentLength() {
    return payload.bytes().length;
  }

  @Override
  public void writeTo(BufferedSink sink) throws IOException {
    started = true;
    sink.write(payload.bytes());
  }
}
