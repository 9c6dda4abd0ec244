package io.snbkit.server;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.UpdateStaging;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.Examples;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Patience;
import io.snbkit.testkit.Scenario;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each test begins while the commit of update 0 waits for its sync. */
class StagedUpdatesTest {
  private static final long UNKNOWN = -1;
  private static final long DUPLICATE = -2;
  private static final long BUG = -3;

  private final List<String> steps = new CopyOnWriteArrayList<>();
  private final CompletableFuture<Done> sync = new CompletableFuture<>();
  private final Dispatcher dispatcher =
      new Dispatcher(new Staging(), ServerOptions.DEFAULT.withReset(() -> steps.add("reset")));
  private Outcome<Object> first;

  private final class Staging implements Backend {
    @Override
    public <R> R execute(Operation<R> operation) {
      assertThat(operation).isNotInstanceOf(Update.class);
      return FakeBackends.canned().execute(operation);
    }

    @Override
    public Optional<UpdateStaging> updateStaging() {
      return Optional.of(update -> stage(((AddForum) update).forumId()));
    }
  }

  private static final class Outcome<T> extends CompletableFuture<Object> implements Reply<T> {
    Runnable abandon = () -> {};

    @Override
    public void succeed(T result) {
      complete(result);
    }

    @Override
    public void fail(SnbException failure) {
      complete(failure);
    }

    @Override
    public void onAbandoned(Runnable action) {
      abandon = action;
    }
  }

  private Runnable stage(long id) {
    if (id == UNKNOWN) {
      throw new NotFoundException("no such moderator");
    }
    if (id == BUG) {
      throw new IllegalStateException("a planted bug");
    }
    steps.add("stage " + id);
    return () -> {
      steps.add("commit " + id);
      sync.join();
      if (id == DUPLICATE) {
        throw new AlreadyExistsException("the forum exists");
      }
    };
  }

  private Outcome<Object> send(long id) {
    Outcome<Object> outcome = new Outcome<>();
    dispatcher.execute(
        OperationType.IU4, () -> new AddForum(id, "", Scenario.at(0), 1, List.of()), outcome);
    return outcome;
  }

  @BeforeEach
  void beginASync() {
    first = send(0);
    Patience.eventually(() -> assertThat(steps).contains("commit 0"));
  }

  @AfterEach
  void noCallIsLeft() {
    sync.complete(Done.INSTANCE);
    assertThat(dispatcher.drainTo(0, Deadline.after(Duration.ofMinutes(1)))).isTrue();
    dispatcher.close();
  }

  @Test
  void updatesThatArriveDuringASyncAreAllStagedBeforeTheNext() {
    List<Outcome<Object>> later = List.of(send(1), send(2));
    assertThat(first.isDone()).isFalse();
    sync.complete(Done.INSTANCE);

    assertThat(later).map(Outcome::join).containsOnly(Done.INSTANCE);
    assertThat(steps)
        .containsExactly("stage 0", "commit 0", "stage 1", "stage 2", "commit 1", "commit 2");
  }

  @Test
  void aReadDoesNotWaitForTheSync() {
    Outcome<Object> read = new Outcome<>();
    dispatcher.execute(OperationType.IS3, () -> Examples.operation(OperationType.IS3), read);
    assertThat(read.join()).isInstanceOf(List.class);
  }

  @Test
  void aFailureInEitherStepReachesOnlyItsOwnCaller() {
    List<Outcome<Object>> later = List.of(send(UNKNOWN), send(DUPLICATE), send(BUG), send(1));
    sync.complete(Done.INSTANCE);

    assertThat(later)
        .map(Outcome::join)
        .hasExactlyElementsOfTypes(
            NotFoundException.class,
            AlreadyExistsException.class,
            InternalException.class,
            Done.class);
  }

  @Test
  void anAbandonedUpdateIsDroppedOnlyBeforeItIsStaged() {
    first.abandon.run();
    send(1).abandon.run();
    Outcome<Object> last = send(2);
    sync.complete(Done.INSTANCE);
    last.join();

    assertThat(steps).containsExactly("stage 0", "commit 0", "stage 2", "commit 2");
  }

  @Test
  void asManyUpdatesMayWaitAsWithAThreadEach() {
    List<Outcome<Object>> admitted =
        LongStream.range(1, 512 + ServerOptions.DEFAULT.maxQueued).mapToObj(this::send).toList();
    assertThat(send(1).join()).isInstanceOf(UnavailableException.class);
    sync.complete(Done.INSTANCE);

    assertThat(admitted).map(Outcome::join).containsOnly(Done.INSTANCE);
  }

  @Test
  void aResetComesAfterTheUpdatesThatWait() {
    send(1);
    Outcome<Done> reset = new Outcome<>();
    dispatcher.reset(Object::new, reset);
    sync.complete(Done.INSTANCE);

    assertThat(reset.join()).isEqualTo(Done.INSTANCE);
    assertThat(steps).endsWith("commit 1", "reset");
  }
}
