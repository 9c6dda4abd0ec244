package org.ldbcouncil.snb.driver;

import org.jspecify.annotations.Nullable;

public interface ResultReporter {
  <R> void report(int resultCode, @Nullable R result, Operation<R> operation) throws DbException;

  @Nullable Object result();

  int resultCode();

  long runDurationAsNano();

  long actualStartTimeAsMilli();
}
