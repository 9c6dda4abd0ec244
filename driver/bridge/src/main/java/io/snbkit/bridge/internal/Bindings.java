package io.snbkit.bridge.internal;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.spi.OperationSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ldbcouncil.snb.driver.DbException;
import org.ldbcouncil.snb.driver.ResultReporter;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcNoResult;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery1;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery10;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery11;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery12;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery13;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery14;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery2;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery3;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery4;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery5;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery6;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery7;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery8;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery9;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery1PersonProfile;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery2PersonPosts;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery3PersonFriends;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery4MessageContent;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery5MessageCreator;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery6MessageForum;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery7MessageReplies;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate1AddPerson;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate2AddPostLike;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate3AddCommentLike;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate4AddForum;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate5AddForumMembership;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate6AddPost;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate7AddComment;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate8AddFriendship;

/** The driver's 29 operation classes, each with its mappings. */
public final class Bindings {
  private static final DriverMapping MAP = new DriverMappingImpl();

  private static final Map<Class<?>, Binding<?, ?, ?>> ALL =
      Stream.<Binding<?, ?, ?>>of(
              Binding.rows(LdbcQuery1.class, MAP::ic1, MAP::row),
              Binding.rows(LdbcQuery2.class, MAP::ic2, MAP::row),
              Binding.rows(LdbcQuery3.class, MAP::ic3, MAP::row),
              Binding.rows(LdbcQuery4.class, MAP::ic4, MAP::row),
              Binding.rows(LdbcQuery5.class, MAP::ic5, MAP::row),
              Binding.rows(LdbcQuery6.class, MAP::ic6, MAP::row),
              Binding.rows(LdbcQuery7.class, MAP::ic7, MAP::row),
              Binding.rows(LdbcQuery8.class, MAP::ic8, MAP::row),
              Binding.rows(LdbcQuery9.class, MAP::ic9, MAP::row),
              Binding.rows(LdbcQuery10.class, MAP::ic10, MAP::row),
              Binding.rows(LdbcQuery11.class, MAP::ic11, MAP::row),
              Binding.rows(LdbcQuery12.class, MAP::ic12, MAP::row),
              new Binding<>(LdbcQuery13.class, MAP::ic13, MAP::row),
              Binding.rows(LdbcQuery14.class, MAP::ic14, MAP::row),
              new Binding<>(LdbcShortQuery1PersonProfile.class, MAP::is1, MAP::row),
              Binding.rows(LdbcShortQuery2PersonPosts.class, MAP::is2, MAP::row),
              Binding.rows(LdbcShortQuery3PersonFriends.class, MAP::is3, MAP::row),
              new Binding<>(LdbcShortQuery4MessageContent.class, MAP::is4, MAP::row),
              new Binding<>(LdbcShortQuery5MessageCreator.class, MAP::is5, MAP::row),
              new Binding<>(LdbcShortQuery6MessageForum.class, MAP::is6, MAP::row),
              Binding.rows(LdbcShortQuery7MessageReplies.class, MAP::is7, MAP::row),
              Binding.update(LdbcUpdate1AddPerson.class, MAP::iu1),
              Binding.update(LdbcUpdate2AddPostLike.class, MAP::iu2),
              Binding.update(LdbcUpdate3AddCommentLike.class, MAP::iu3),
              Binding.update(LdbcUpdate4AddForum.class, MAP::iu4),
              Binding.update(LdbcUpdate5AddForumMembership.class, MAP::iu5),
              Binding.update(LdbcUpdate6AddPost.class, MAP::iu6),
              Binding.update(LdbcUpdate7AddComment.class, MAP::iu7),
              Binding.update(LdbcUpdate8AddFriendship.class, MAP::iu8))
          .collect(Collectors.toUnmodifiableMap(Binding::driverClass, binding -> binding));

  private Bindings() {}

  public static Set<Class<?>> driverClasses() {
    return ALL.keySet();
  }

  static Binding<?, ?, ?> of(Class<?> driverClass) {
    return requireNonNull(ALL.get(driverClass));
  }

  /**
   * How one of the driver's operation classes becomes ours, and our result the driver's.
   *
   * @param <D> the driver's operation
   * @param <R> our result
   * @param <T> the driver's result
   */
  record Binding<D extends org.ldbcouncil.snb.driver.Operation<T>, R, T>(
      Class<D> driverClass, Function<D, Operation<R>> toOperation, Function<R, T> toResult) {

    static <D extends org.ldbcouncil.snb.driver.Operation<List<T>>, R, T>
        Binding<D, List<R>, List<T>> rows(
            Class<D> driverClass,
            Function<D, Operation<List<R>>> toOperation,
            Function<R, T> toRow) {
      return new Binding<>(driverClass, toOperation, rows -> mapEach(rows, toRow));
    }

    /** A stream would cost as much as the copies themselves, since most answers are short. */
    private static <R, T> List<T> mapEach(List<R> rows, Function<R, T> toRow) {
      List<T> mapped = new ArrayList<>(rows.size());
      for (R row : rows) {
        mapped.add(toRow.apply(row));
      }
      return mapped;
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
      int resultCode = result instanceof Done ? 0 : OperationSchema.rows(result).size();
      reporter.report(resultCode, toResult.apply(result), theirs);
    }
  }
}
