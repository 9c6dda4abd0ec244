package io.snbkit.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.Slow;
import io.snbkit.testkit.Story;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests {@link UpdateFinder} on the engine, which the finder's own module cannot depend on. */
class UpdateFinderTest {
  private static final Instant DATE = Scenario.at(100);
  private static final List<Long> JUDO = List.of(Scenario.JUDO);

  /** One update of each type, in the order of the types. None needs another. */
  private static final List<Update> UPDATES =
      List.of(
          Story.UPDATES.get(0),
          new AddPostLike(1, 10, DATE),
          new AddCommentLike(1, 11, DATE),
          new AddForum(50, "Album", DATE, 1, JUDO),
          new AddForumMembership(Scenario.WALL, 1, DATE),
          new AddPost(
              20, "", DATE, "ip", "Opera", "fr", "x", 1, 1, Scenario.WALL, Scenario.SPAIN, JUDO),
          new AddComment(21, DATE, "ip", "Opera", "x", 1, 1, Scenario.SPAIN, -1, 11, JUDO),
          new AddFriendship(2, 999, DATE));

  private static final UpdateFinder.Names NAMES =
      new UpdateFinder.Names() {
        @Override
        public Optional<String> tag(long id) {
          return Optional.of("Judo").filter(name -> id == Scenario.JUDO);
        }

        @Override
        public Optional<String> forum(long id) {
          return Optional.of("Wall").filter(name -> id == Scenario.WALL);
        }
      };

  @TempDir private Path data;
  private Backend engine;
  private UpdateFinder byProbe;
  private UpdateFinder byReads;

  @BeforeEach
  void load() {
    engine = Backends.open("embedded:" + Story.write(data).folder());
    byProbe = new UpdateFinder(engine);
    byReads = new UpdateFinder(FakeBackends.answering(engine::execute));
  }

  @AfterEach
  void close() {
    engine.close();
  }

  private static Update update(OperationType type) {
    return UPDATES.stream().filter(update -> update.type() == type).findFirst().orElseThrow();
  }

  private static String state(UpdateFinder finder, Update update) {
    return finder.find(update, NAMES).map(found -> found.state().name()).orElse("unseen");
  }

  private static Update changed(Update update, String name) {
    RecordSchema schema = RecordSchema.of(update.getClass());
    Object[] values = schema.fields().stream().map(field -> field.get(update)).toArray();
    int at = schema.names().indexOf(name);
    if (values[at] instanceof Instant date) {
      values[at] = date.minusMillis(99);
    } else if (values[at] instanceof Long) {
      values[at] = 2L;
    } else {
      values[at] = values[at] instanceof String ? "other" : List.of();
    }
    return (Update) schema.create(values);
  }

  @ParameterizedTest
  @CsvSource({
    "IU1, ABSENT, unseen, true", "IU2, ABSENT, WHOLE, true", "IU3, ABSENT, WHOLE, true",
    "IU4, unseen, unseen, false", "IU5, ABSENT, unseen, false", "IU6, ABSENT, unseen, true",
    "IU7, ABSENT, unseen, true", "IU8, ABSENT, WHOLE, true"
  })
  void anUpdateIsFoundOnlyOnceItHasBeenApplied(
      OperationType type, String readsBefore, String readsAfter, boolean readsShowIt) {
    Update update = update(type);
    assertThat(state(byProbe, update)).isEqualTo("ABSENT");
    assertThat(state(byReads, update)).isEqualTo(readsBefore);
    assertThat(byProbe.isApplied(update)).isFalse();
    assertThat(byReads.isApplied(update)).isFalse();

    engine.execute(update);

    assertThat(state(byProbe, update)).isEqualTo("WHOLE");
    assertThat(state(byReads, update)).isEqualTo(readsAfter);
    assertThat(byProbe.firstApplied(UPDATES)).contains(update);
    assertThat(byReads.isApplied(update)).isEqualTo(readsShowIt);
  }

  @Slow
  @ParameterizedTest
  @CsvSource({
    "IU1, personLastName, PARTIAL, true", "IU1, tagIds, unseen, true",
    "IU1, creationDate, PARTIAL, false", "IU2, creationDate, PARTIAL, true",
    "IU3, creationDate, PARTIAL, true", "IU4, tagIds, unseen, false",
    "IU5, creationDate, ABSENT, false", "IU6, tagIds, PARTIAL, true",
    "IU6, authorPersonId, PARTIAL, true", "IU6, content, PARTIAL, true",
    "IU7, content, PARTIAL, true", "IU7, tagIds, unseen, true",
    "IU7, creationDate, PARTIAL, false", "IU8, creationDate, PARTIAL, false"
  })
  void anUpdateWithOneWrongFieldIsNeverWhole(
      OperationType type, String field, String reads, boolean countsAsApplied) {
    Update update = update(type);
    engine.execute(changed(update, field));

    assertThat(state(byProbe, update)).isEqualTo("PARTIAL");
    assertThat(state(byReads, update)).isEqualTo(reads);
    assertThat(byProbe.isApplied(update)).isEqualTo(countsAsApplied);
  }

  @Test
  void aFriendshipInOneDirectionIsPartial() {
    Update pair = update(OperationType.IU8);
    engine.execute(pair);
    Backend oneWay =
        FakeBackends.answering(
            read -> read.equals(new PersonFriends(999)) ? List.of() : engine.execute(read));

    assertThat(new UpdateFinder(oneWay).find(pair, NAMES))
        .contains(Presence.partial("its two directions differ"));
  }

  @Test
  void notFoundInPlaceOfAListShowsTheLossAndIsNoFailure() {
    engine.execute(update(OperationType.IU7));
    Backend notFound = FakeBackends.refusing(ErrorCode.NOT_FOUND);

    assertThat(
            new UpdateFinder(FakeBackends.withFault(engine, OperationType.IS7, notFound))
                .find(update(OperationType.IU7), NAMES))
        .contains(Presence.partial("it is not among the replies to message 11"));
    assertThat(state(new UpdateFinder(notFound), update(OperationType.IU8))).isEqualTo("ABSENT");
  }

  @Test
  void aLikeThatALaterOneHidesIsNotCalledLost() {
    engine.execute(new AddComment(30, DATE, "", "", "x", 1, 1, Scenario.SPAIN, 10, -1, List.of()));
    engine.execute(new AddCommentLike(1, 30, DATE.plusMillis(1)));
    engine.execute(update(OperationType.IU2));

    assertThat(state(byReads, update(OperationType.IU2))).isEqualTo("unseen");
  }

  @Test
  void aProbeThatFindsEverythingIsNotBelieved() {
    UpdateFinder finder = new UpdateFinder(FakeBackends.probing(engine, update -> Presence.WHOLE));

    assertThat(finder.firstApplied(UPDATES)).isEmpty();
    assertThatThrownBy(() -> finder.find(UPDATES.get(0), NAMES))
        .isInstanceOf(InternalException.class)
        .hasMessageContaining("never sent");
  }

  @Test
  void aProbeThatFindsNothingOrFailsDoesNotHideWhatTheReadsShow() {
    Update person = update(OperationType.IU1);
    engine.execute(person);
    UpdateProbe failing =
        update -> {
          throw new InternalException("broken");
        };

    for (UpdateProbe probe : List.of(failing, update -> Presence.ABSENT)) {
      assertThat(new UpdateFinder(FakeBackends.probing(engine, probe)).isApplied(person)).isTrue();
    }
  }

  @Test
  void theReadsShowALossThatTheProbeDeclinesToJudge() {
    Update person = update(OperationType.IU1);
    UpdateProbe declining =
        update -> {
          if (update.equals(person)) {
            throw new NotImplementedException("not this one");
          }
          return Presence.ABSENT;
        };

    assertThat(state(new UpdateFinder(FakeBackends.probing(engine, declining)), person))
        .isEqualTo("ABSENT");
  }

  @Test
  void aBackendWithoutReadsProvesNothingAndALostOneFails() {
    UpdateFinder unable = new UpdateFinder(FakeBackends.refusing(ErrorCode.NOT_IMPLEMENTED));

    assertThat(UPDATES).map(update -> state(unable, update)).containsOnly("unseen");
    assertThat(unable.firstApplied(UPDATES)).isEmpty();
    assertThat(unable.firstLacking(UPDATES)).isEmpty();
    assertThatThrownBy(() -> new UpdateFinder(FakeBackends.silent()).firstApplied(UPDATES))
        .isInstanceOf(UnavailableException.class);
  }

  @Test
  void onlyWhatNoEarlierUpdateCreatesCanBeLacking() {
    assertThat(byReads.firstLacking(Story.UPDATES)).isEmpty();
    assertThat(byReads.firstLacking(Story.UPDATES.subList(1, 9)))
        .contains(new VertexKey(VertexKey.Kind.PERSON, 5));
    assertThat(byReads.firstLacking(Story.UPDATES.subList(5, 9)))
        .contains(new VertexKey(VertexKey.Kind.MESSAGE, 20));
  }

  @ParameterizedTest
  @EnumSource(names = {"IU2", "IU3", "IU5", "IU8"})
  void theComplexReadThatShowsAnEdgeChangesWithIt(OperationType type) {
    engine.execute(update(type));
    Operation<?> read = byReads.complexReadShowing(update(type)).orElseThrow();

    try (Backend without = Backends.open("embedded:" + data)) {
      assertThat((Object) engine.execute(read)).isNotEqualTo(without.execute(read));
    }
  }
}
