package io.snbkit.bridge.internal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.internal.Signature;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import java.util.List;
import java.util.function.Function;
import org.ldbcouncil.snb.driver.DbException;
import org.ldbcouncil.snb.driver.ResultReporter;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcNoResult;

/**
 * How one of the driver's operation classes becomes ours, and our result the driver's.
 *
 * @param <D> the driver's operation
 * @param <R> our result
 * @param <T> the driver's result
 */
record Binding<D extends org.ldbcouncil.snb.driver.Operation<T>, R, T>(
    Class<D> driverClass, Function<D, Operation<R>> toOperation, Function<R, T> toResult) {

  static <D extends org.ldbcouncil.snb.driver.Operation<T>, R, T> Binding<D, R, T> row(
      Class<D> driverClass, Function<D, Operation<R>> toOperation, Function<R, T> toRow) {
    return new Binding<>(driverClass, toOperation, toRow);
  }

  static <D extends org.ldbcouncil.snb.driver.Operation<List<T>>, R, T>
      Binding<D, List<R>, List<T>> rows(
          Class<D> driverClass, Function<D, Operation<List<R>>> toOperation, Function<R, T> toRow) {
    return new Binding<>(driverClass, toOperation, rows -> rows.stream().map(toRow).toList());
  }

  static <D extends org.ldbcouncil.snb.driver.Operation<LdbcNoResult>>
      Binding<D, Done, LdbcNoResult> update(
          Class<D> driverClass, Function<D, Operation<Done>> toOperation) {
    return new Binding<>(driverClass, toOperation, done -> LdbcNoResult.INSTANCE);
  }

  /**
   * Reports the number of rows as the result code, and 0 for an update, as LDBC's references do.
   */
  void execute(Object driverOperation, Backend backend, ResultReporter reporter)
      throws DbException {
    D theirs = driverClass.cast(driverOperation);
    R result = backend.execute(toOperation.apply(theirs));
    reporter.report(
        result instanceof Done ? 0 : Signature.rows(result).size(), toResult.apply(result), theirs);
  }
}
