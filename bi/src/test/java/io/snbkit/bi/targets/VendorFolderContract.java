package io.snbkit.bi.targets;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.bi.catalogue.Answer;
import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.data.BiLayout;
import io.snbkit.bi.files.ParameterFiles;
import io.snbkit.dataset.Progress;
import io.snbkit.queries.Pack;
import io.snbkit.queries.Project;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Compares a vendor's folder, which has three reads and six counts, with the reference. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class VendorFolderContract {
  private static final Set<BiQuery> QUERIES = Set.of(BiQuery.BI1, BiQuery.BI9, BiQuery.BI12);
  private static final Set<RowCount> COUNTS =
      Set.of(
          RowCount.PERSONS,
          RowCount.FORUMS,
          RowCount.POSTS,
          RowCount.COMMENTS,
          RowCount.KNOWS,
          RowCount.HAS_MODERATOR);

  private record State(Map<RowCount, Long> counts, List<Answer> answers) {}

  private GeneratedData data;
  private List<Read> reads;
  private List<State> expected;

  @TempDir private Path folder;

  /** Returns the folder of resources that holds the project, which lacks only its URL. */
  protected abstract String resources();

  protected abstract String url();

  @BeforeAll
  final void askTheReference(@TempDir Path shared) {
    data = GeneratedData.write(shared);
    ParameterFiles parameters = ParameterFiles.read(data.parameters());
    reads =
        Stream.of(Variant.values())
            .filter(variant -> QUERIES.contains(variant.query()))
            .flatMap(variant -> parameters.all(variant).stream())
            .toList();
    expected = states(BiTargets.EMBEDDED, BiLayout.MERGED);
    assertThat(expected.get(0).answers()).isNotEqualTo(expected.get(1).answers());
  }

  private List<State> states(String name, BiLayout layout) {
    try (BiDataset dataset = data.open(layout);
        BiTarget target = BiTargets.open(name, Map.of(), Duration.ZERO)) {
      target.load(dataset, Progress.NONE);
      State snapshot = state(target);
      target.apply(dataset, GeneratedData.DAY);
      return List.of(snapshot, state(target));
    }
  }

  private State state(BiTarget target) {
    target.precompute();
    List<Answer> answers = new ArrayList<>();
    target.readEach(reads, timed -> answers.add(timed.answer()));
    Map<RowCount, Long> counts = new HashMap<>(target.counts());
    counts.keySet().retainAll(COUNTS);
    return new State(counts, answers);
  }

  protected final String project(Map<String, String> changes) {
    Map<String, String> files = new HashMap<>(Pack.at(getClass(), resources()).files());
    files.merge(Project.FILE, "url=" + url(), String::concat);
    files.putAll(changes);
    GeneratedData.writeFiles(folder, files);
    return folder.toString();
  }

  @ParameterizedTest
  @EnumSource
  final void theSnapshotAndABatchGiveTheReferencesCountsAndAnswers(BiLayout layout) {
    assertThat(states(project(Map.of()), layout)).isEqualTo(expected);
  }
}
