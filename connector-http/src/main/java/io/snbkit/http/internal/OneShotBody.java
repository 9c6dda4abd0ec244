package io.snbkit.http.internal;

import io.snbkit.protocol.http.Routes;
import java.io.IOException;
import okhttp3.MediaType;
import okhttp3.RequestBody;
import okio.BufferedSink;

/**
 * A body that OkHttp will not send twice. With any other body, OkHttp repeats a request after a 503
 * with {@code Retry-After: 0}, even when retries are off.
 */
final class OneShotBody extends RequestBody {
  private static final MediaType JSON = MediaType.get(Routes.JSON);

  private final byte[] bytes;
  private boolean started;

  OneShotBody(byte[] bytes) {
    this.bytes = bytes;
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
  public MediaType contentType() {
    return JSON;
  }

  @Override
  public long contentLength() {
    return bytes.length;
  }

  @Override
  public void writeTo(BufferedSink sink) throws IOException {
    started = true;
    sink.write(bytes);
  }
}
