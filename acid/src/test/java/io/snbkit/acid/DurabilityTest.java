package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.snbkit.acid.report.DurabilityReport;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.journal.Journal;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.Display;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DurabilityTest {
  @TempDir private static Path shared;
  private static Dataset data;

  @TempDir private Path folder;
  private final SimulatedServer server = new SimulatedServer(data);
  private final List<Update> harmed = new ArrayList<>();

  @BeforeAll
  static void generate() {
    new Generator(100, 1, Layout.COMPOSITE, DateStyle.MILLIS).write(shared, Progress.NONE);
    data = Dataset.open(shared);
  }

  private DurabilityResult crash(Durability check) {
    return check.crash(server, folder, Progress.NONE);
  }

  private static Durability check() {
    return Durability.of(data);
  }

  private void probe(boolean offered) {
    server.front = offered ? backend -> backend : SimulatedServer::withoutProbe;
  }

  /** The first crash changes one update from the middle, or drops it if the change gives null. */
  private void harmOne(Predicate<Update> which, UnaryOperator<Update> change) {
    server.crash =
        written -> {
          if (harmed.isEmpty()) {
            harmed.add(
                written.stream().skip(written.size() / 3).filter(which).findFirst().orElseThrow());
          }
          return written.stream()
              .map(update -> harmed.contains(update) ? change.apply(update) : update)
              .filter(Objects::nonNull)
              .toList();
        };
  }

  private static Update withoutTags(Update update) {
    if (update instanceof AddPost post) {
      return new AddPost(
          post.postId(),
          post.imageFile(),
          post.creationDate(),
          post.locationIp(),
          post.browserUsed(),
          post.language(),
          post.content(),
          post.length(),
          post.authorPersonId(),
          post.forumId(),
          post.countryId(),
          List.of());
    }
    return update;
  }

  @Slow
  @Test
  void aSoundServerPassesEveryRound() {
    DurabilityResult result = crash(check().rounds(4));

    assertThat(result.doubts()).isEmpty();
    assertThat(result.verdict()).isEqualTo(Verdict.PASS);
    assertThat(result.rounds()).hasSize(4);
    assertThat(result.total().verified())
        .isPositive()
        .isEqualTo(result.rounds().stream().mapToLong(DurabilityResult.Round::acknowledged).sum());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aServerThatAcknowledgesBeforeItWritesFails(boolean probe) {
    probe(probe);
    server.crash =
        written -> {
          int kept = written.size() - 30;
          // The kill may come in a burst of memberships, whose loss the reads cannot always prove.
          while (!probe && messagesIn(written.subList(kept, written.size())) < 15) {
            kept--;
          }
          if (harmed.isEmpty()) {
            harmed.addAll(written.subList(kept, written.size()));
          }
          return written.subList(0, kept);
        };
    DurabilityResult result = crash(check().allowUnverifiable());

    assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(result.losses())
        .map(DurabilityResult.Loss::update)
        .isSubsetOf(harmed)
        .hasSizeBetween(probe ? 30 : 15, harmed.size());
  }

  private static long messagesIn(List<Update> updates) {
    return updates.stream()
        .filter(update -> update instanceof AddPost || update instanceof AddComment)
        .count();
  }

  @ParameterizedTest
  @CsvSource({"IU2,true", "IU3,true", "IU5,true", "IU8,true", "IU8,false"})
  @Slow
  void oneLostUpdateFromTheMiddleIsNamed(OperationType type, boolean probe) {
    probe(probe);
    harmOne(update -> update.type() == type, update -> null);
    DurabilityResult result = crash(check());

    assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(result.total().lost()).isEqualTo(1);
    assertThat(result.losses())
        .containsExactly(new DurabilityResult.Loss(harmed.get(0), true, Presence.ABSENT));
    assertThat(DurabilityReport.text(result.losses().get(0)))
        .isEqualTo("acknowledged, but absent: " + Display.operation(harmed.get(0)));
  }

  @Test
  void onePostWithoutItsTagsIsNamed() {
    harmOne(
        update -> update instanceof AddPost post && !post.tagIds().isEmpty(),
        DurabilityTest::withoutTags);
    DurabilityResult result = crash(check());

    assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(result.partial()).isEqualTo(1);
    assertThat(result.losses().get(0).update()).isEqualTo(harmed.get(0));
    assertThat(result.losses().get(0).found().detail()).startsWith("tagIds is [] and should be [");
  }

  @Slow
  @Test
  void theReadsAloneCatchPostsWithoutTheirTags() {
    probe(false);
    server.crash = written -> written.stream().map(DurabilityTest::withoutTags).toList();

    assertThat(crash(check()).losses())
        .isNotEmpty()
        .allMatch(
            loss ->
                loss.update() instanceof AddPost
                    && loss.found().detail().contains("lacks the tag"));
  }

  @Slow
  @Test
  void aLaterCrashThatLosesAnEarlierRoundsUpdateIsCaught() {
    server.crash =
        written -> {
          if (server.starts == 3 && harmed.isEmpty()) {
            harmed.add(
                written.stream().filter(AddPostLike.class::isInstance).findFirst().orElseThrow());
          }
          return written.stream().filter(update -> !harmed.contains(update)).toList();
        };
    DurabilityResult result = crash(check().rounds(3).killInRecovery(false));

    assertThat(result.losses()).map(DurabilityResult.Loss::update).hasSize(1).isEqualTo(harmed);
  }

  @Slow
  @Test
  void whatTheReadsCannotSeeIsUnverifiableAndNoPassUnlessAllowed() {
    probe(false);
    DurabilityResult result = crash(check());

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.doubts()).singleElement().asString().contains("--allow-unverifiable");
    result
        .operations()
        .forEach(
            (type, counts) ->
                assertThat(counts.verified() > 0)
                    .as("%s", type)
                    .isEqualTo(
                        Set.of(OperationType.IU2, OperationType.IU3, OperationType.IU8)
                            .contains(type)));

    SimulatedServer fresh = new SimulatedServer(data);
    fresh.front = SimulatedServer::withoutProbe;
    assertThat(check().rounds(3).allowUnverifiable().crash(fresh, folder, Progress.NONE).verdict())
        .isEqualTo(Verdict.PASS);
  }

  @Slow
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aServerThatAlreadyHoldsTheUpdatesIsRefusedEvenIfItWouldTakeThemAgain(boolean probe) {
    crash(check());
    server.front =
        backend -> {
          Backend merging =
              FakeBackends.answering(
                  operation ->
                      operation instanceof Update ? Done.INSTANCE : backend.execute(operation));
          return probe
              ? FakeBackends.probing(
                  merging, update -> backend.updateProbe().orElseThrow().probe(update))
              : merging;
        };

    assertThatThrownBy(() -> crash(check()))
        .isInstanceOf(AlreadyExistsException.class)
        .hasMessageContaining("freshly loaded");
  }

  @Test
  @Slow
  void aKillThatMeetsAnIdleServerIsNoPass() {
    server.beforeKill =
        () -> {
          server.beforeKill = () -> {};
          Futures.sleep(Duration.ofSeconds(3));
        };

    assertThat(crash(check().updates(1)).doubts())
        .singleElement()
        .asString()
        .contains("the server was idle");
  }

  @Slow
  @Test
  void aKillThatReachesOnlyAProxyGivesNoVerdict() {
    server.behindAProxy = true;
    DurabilityResult result = crash(check().updates(200));

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.doubts()).singleElement().asString().contains("did not reach the database");
  }

  @Test
  void aServerThatDoesNotSyncGetsNoPassAlthoughNothingIsLost() {
    server.unsynced = true;
    DurabilityResult result = crash(check().updates(200));

    assertThat(result.total().lost()).isZero();
    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.doubts()).singleElement().asString().contains("does not sync");
  }

  @Slow
  @Test
  void aServerThatSurvivesTheKillGetsNoVerdict() {
    server.survivesKills = true;
    DurabilityResult result = crash(check().allowUnverifiable());

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.doubts()).singleElement().asString().contains("still answers");
    assertThat(result.total().verified()).isZero();
  }

  @Slow
  @ParameterizedTest
  @EnumSource(
      value = ErrorCode.class,
      names = {"NOT_IMPLEMENTED", "CONFLICT", "UNAVAILABLE", "INTERNAL"})
  void aServerThatRefusesEveryUpdateGetsNoVerdict(ErrorCode code) {
    server.front =
        backend ->
            FakeBackends.answering(
                operation ->
                    (operation instanceof Update ? FakeBackends.refusing(code) : backend)
                        .execute(operation));
    DurabilityResult result = crash(check().allowUnverifiable());

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.total().acknowledged()).isZero();
  }

  @Test
  void aProbeThatFindsEverythingIsNotBelieved() {
    server.front = backend -> FakeBackends.probing(backend, update -> Presence.WHOLE);
    DurabilityResult result = crash(check().allowUnverifiable());

    assertThat(result.doubts()).singleElement().asString().contains("never sent");
    assertThat(result.total().verified()).isZero();
  }

  @Test
  void anUpdateInFlightMayBeWholeOrAbsentButNotPartial() {
    List<Update> posts;
    try (Stream<ScheduledUpdate> rows = data.updates()) {
      posts = rows.map(ScheduledUpdate::update).limit(400).toList();
    }
    Backend engine = Engines.recovered(data);
    Path acknowledged = folder.resolve("acknowledged.jsonl");
    int last =
        IntStream.range(0, posts.size())
            .filter(i -> !withoutTags(posts.get(i)).equals(posts.get(i)))
            .max()
            .orElseThrow();
    try (Backend journaled = Journal.record(engine, acknowledged)) {
      posts.subList(0, last - 1).forEach(journaled::execute);
    }
    Path unanswered = folder.resolve("unanswered.jsonl");
    try (Backend journaled = Journal.record(FakeBackends.silent(), unanswered)) {
      posts
          .subList(last - 1, last + 1)
          .forEach(update -> assertThatThrownBy(() -> journaled.execute(update)));
    }
    List<Path> both = List.of(acknowledged, unanswered);
    engine.execute(posts.get(last - 1));

    assertThat(check().checkJournals(engine, both, Progress.NONE).verdict())
        .isEqualTo(Verdict.PASS);
    assertThat(check().checkJournals(engine, List.of(acknowledged), Progress.NONE).doubts())
        .singleElement()
        .asString()
        .contains("--saw-outage");
    assertThat(check().checkJournals(engine, List.of(unanswered), Progress.NONE).doubts())
        .singleElement()
        .asString()
        .contains("no update was acknowledged");
    engine.execute(withoutTags(posts.get(last)));
    DurabilityResult result = check().checkJournals(engine, both, Progress.NONE);
    assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(result.losses())
        .extracting(DurabilityResult.Loss::update, DurabilityResult.Loss::acknowledged)
        .containsExactly(tuple(posts.get(last), false));
  }
}
