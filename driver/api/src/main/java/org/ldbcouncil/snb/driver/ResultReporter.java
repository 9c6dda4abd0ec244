package org.ldbcouncil.snb.driver;

public interface ResultReporter {
  <R> void report(int resultCode, R result, Operation<R> operation) throws DbException;
}
