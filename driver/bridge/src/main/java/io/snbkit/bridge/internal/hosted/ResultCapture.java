package io.snbkit.bridge.internal.hosted;

import org.jspecify.annotations.Nullable;
import org.ldbcouncil.snb.driver.Operation;
import org.ldbcouncil.snb.driver.ResultReporter;

/** What a handler reports of one call. Like the driver's validation, it keeps no times. */
public final class ResultCapture implements ResultReporter {
  private static final int UNSET = -1;

  private volatile @Nullable Object result;
  private volatile int resultCode = UNSET;

  @Override
  public <R> void report(int resultCode, @Nullable R result, Operation<R> operation) {
    this.resultCode = resultCode;
    this.result = result;
  }

  @Override
  public @Nullable Object result() {
    return result;
  }

  @Override
  public int resultCode() {
    return resultCode;
  }

  @Override
  public long runDurationAsNano() {
    return UNSET;
  }

  @Override
  public long actualStartTimeAsMilli() {
    return UNSET;
  }
}
