package io.snbkit.audit.load;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.edgecases.EdgeCaseGraph;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.dataset.verification.LoadFindings;
import io.snbkit.files.TextFiles;
import io.snbkit.results.CheckReport;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A load that is right is not blamed, whatever else is odd, and no pass claims too much. */
class LoadVerdictTest {
  @TempDir private static Path data;
  private static Backend engine;
  private static Map<String, Long> counts;
  @TempDir private Path folder;

  @BeforeAll
  static void load() {
    new Generator(60, 2, Layout.BASIC, DateStyle.MILLIS).write(data, Progress.NONE);
    engine = Backends.open("embedded:" + data);
    counts = Sight.COUNTS_AND_PROBES.counts(data);
  }

  private static Backend without(OperationType type) {
    return FakeBackends.withFault(engine, type, FakeBackends.answering(read -> List.of()));
  }

  @Slow
  @ParameterizedTest
  @EnumSource
  void theLayoutOfTheFilesDoesNotMatter(Layout layout) {
    new Generator(60, 2, layout, DateStyle.TEXT).write(folder, Progress.NONE);

    assertThat(Sight.verified(Sight.compare(engine, counts, folder)).summary())
        .startsWith("PASS: 33 of the 33 tables")
        .hasLineCount(1);
  }

  @Slow
  @ParameterizedTest
  @EnumSource
  void theTiesAndOddNamesOfTheEdgeCasesRaiseNoAlarm(Sight sight) {
    EdgeCaseGraph.write(folder, Layout.COMPOSITE, DateStyle.MILLIS);

    assertThat(Sight.verified(sight.compare(folder, folder)).summary()).startsWith("PASS");
  }

  @Slow
  @Test
  void repeatedRowsMayBeMergedOrKeptButNotLost() {
    EditedGraph files = EditedGraph.copy(data, folder);
    List<String> tables =
        List.of("person", "comment_hasTag_tag", "person_email_emailaddress", "person_likes_post");
    Map<String, Long> kept = new HashMap<>(counts);
    for (String table : tables) {
      files.edit(table, rows -> Stream.concat(rows.stream(), rows.stream().limit(5)).toList());
      kept.merge(table, 5L, Long::sum);
    }
    UnaryOperator<String> turned = row -> row.replaceFirst("(\\d+)\\|(\\d+)", "$2|$1");
    files.edit(
        "person_knows_person",
        rows -> Stream.concat(rows.stream(), rows.stream().map(turned)).toList());
    Map<String, Long> lossy = new HashMap<>(counts);
    lossy.merge("comment_hasTag_tag", -1L, Long::sum);
    Backend backend = Sight.PROBES.of(engine);

    assertThat(Sight.verified(Sight.compare(backend, counts, folder)).summary()).startsWith("PASS");
    assertThat(Sight.verified(Sight.compare(backend, kept, folder)).summary()).startsWith("PASS");
    assertThat(Sight.verified(Sight.compare(backend, lossy, folder)).summary())
        .startsWith("FAIL: the database differs from the files in comment_hasTag_tag\n");
  }

  @Test
  void aPassWithoutProbesNamesWhatItDidNotSee() {
    assertThat(Sight.verified(Sight.compare(Sight.READS.of(engine), Map.of(), data)).summary())
        .startsWith("PASS: 31 of the 33 tables")
        .contains("not verified: forum_hasTag_tag, comment_hasTag_tag\n", "probes/", "graph/count");
  }

  @Slow
  @ParameterizedTest
  @EnumSource(names = {"NOT_IMPLEMENTED", "INTERNAL", "UNAVAILABLE"})
  void aBackendThatAnswersNothingIsNeitherPassedNorBlamed(ErrorCode error) {
    CheckReport report = Sight.loaded(Sight.compare(FakeBackends.refusing(error), Map.of(), data));

    assertThat(report.summary())
        .startsWith("INCONCLUSIVE: the load has finished, and no table could be verified")
        .contains("IS1", "IC12");
    assertThat(VerifiedLoad.isMerelyUnverified(report)).isTrue();
  }

  @Test
  void aMissingReadLeavesItsTablesOpenUnlessTheyAreCounted() {
    Backend backend =
        FakeBackends.withFault(
            engine, OperationType.IC7, FakeBackends.refusing(ErrorCode.NOT_IMPLEMENTED));

    assertThat(Sight.verified(Sight.compare(backend, Map.of(), data)).summary())
        .startsWith("INCONCLUSIVE")
        .contains(
            "not verified: person_likes_post, person_likes_comment, since IC7 gave no answer");
    assertThat(Sight.verified(Sight.compare(backend, counts, data)).summary())
        .startsWith("PASS")
        .contains("Only the size was compared of person_likes_post, person_likes_comment");
  }

  @Slow
  @ParameterizedTest
  @EnumSource(names = {"IS3", "IS7", "IC1", "IC3", "IC4", "IC5", "IC7", "IC12"})
  void aWrongQueryDoesNotFailTheLoad(OperationType type) {
    CheckReport uncounted = Sight.loaded(Sight.compare(without(type), Map.of(), data));
    CheckReport counted = Sight.loaded(Sight.compare(without(type), counts, data));

    assertThat(List.of(uncounted.summary(), counted.summary()))
        .allSatisfy(
            summary ->
                assertThat(summary)
                    .startsWith("INCONCLUSIVE")
                    .contains("by " + type + ", which may itself be wrong"));
    assertThat(VerifiedLoad.isMerelyUnverified(uncounted)).isFalse();
    assertThat(VerifiedLoad.isMerelyUnverified(counted)).isTrue();
  }

  @Test
  void whatTwoReadsMissFailsTheLoad() {
    Path loaded = EditedGraph.copy(data, folder).thin("person_knows_person").folder();

    assertThat(Sight.loaded(Sight.READS.compare(loaded, data)).summary())
        .startsWith("FAIL: the database differs from the files in person_knows_person\n");
  }

  @Test
  void aProbeThatFindsEverythingIsNotBelieved() {
    Backend backend = FakeBackends.probing(Sight.READS.of(engine), update -> Presence.WHOLE);

    assertThat(Sight.verified(Sight.compare(backend, Map.of(), data)).summary())
        .startsWith("INCONCLUSIVE")
        .contains("not verified: forum_hasTag_tag, comment_hasTag_tag", "never sent");
  }

  @Test
  void aProbeThatFailsOnSomeRowsGivesNoPass() {
    UpdateProbe probe =
        update -> {
          if (update instanceof AddPost post
              && post.content().isEmpty()
              && post.postId() != UpdateFinder.UNUSED_ID) {
            throw new InternalException("content is NULL");
          }
          return engine.updateProbe().orElseThrow().probe(update);
        };

    assertThat(
            Sight.verified(Sight.compare(FakeBackends.probing(engine, probe), counts, data))
                .summary())
        .startsWith("INCONCLUSIVE")
        .contains("the probe of IU6 failed on some samples: content is NULL");
  }

  @Test
  void anErrorForSomeRowsIsASignOfAFaultUnlessTheTableIsCounted() {
    AtomicInteger calls = new AtomicInteger();
    Backend backend =
        FakeBackends.answering(
            read -> {
              if (read.type() == OperationType.IS5 && calls.incrementAndGet() % 10 == 0) {
                throw new InternalException("IS5.sql returned NULL in column 1");
              }
              return engine.execute(read);
            });

    assertThat(
            VerifiedLoad.isMerelyUnverified(Sight.loaded(Sight.compare(backend, Map.of(), data))))
        .isFalse();
    assertThat(VerifiedLoad.isMerelyUnverified(Sight.loaded(Sight.compare(backend, counts, data))))
        .isTrue();
  }

  @Slow
  @Test
  void aServerThatItsLoadCommandRestartsIsAwaited() {
    TextFiles.write(folder.resolve("pid"), Long.toString(ProcessHandle.current().pid()));
    TextFiles.write(
        folder.resolve("snbkit.properties"),
        "url=mock:%s\nload=mv pid down; echo \"$SNBKIT_DATA\" > held; { sleep 1; mv down pid; } &"
            .formatted(folder));

    assertThat(
            new VerifiedLoad(folder.toString(), Map.of(), Dataset.open(data), Progress.NONE)
                .load()
                .summary())
        .startsWith("PASS");
  }

  @Slow
  @ParameterizedTest
  @EnumSource(names = {"PROBES", "READS"})
  void updatesAreToldApartFromAWrongLoad(Sight sight) {
    Path thinned = EditedGraph.copy(data, folder).thin("person_workAt_organisation").folder();
    LoadFindings right = afterUpdates(sight, data);

    assertThat(Sight.verified(right).summary())
        .startsWith("INCONCLUSIVE")
        .contains("has had updates", "reset it");
    assertThat(Sight.loaded(right).summary()).startsWith("FAIL").contains("must replace");
    assertThat(Sight.verified(afterUpdates(sight, thinned)).summary())
        .startsWith("FAIL")
        .contains("person_workAt_organisation");
  }

  private static LoadFindings afterUpdates(Sight sight, Path loaded) {
    try (Backend updated = Backends.open("embedded:" + loaded);
        Stream<ScheduledUpdate> updates = Dataset.open(data).updates()) {
      updates.forEach(row -> updated.execute(row.update()));
      return Sight.compare(sight.of(updated), Map.of(), data);
    }
  }
}
