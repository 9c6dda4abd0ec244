package io.snbkit.bi;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.files.CountsFile;
import io.snbkit.bi.targets.BiTarget;
import io.snbkit.bi.targets.BiTargets;
import io.snbkit.bi.validation.AnswerDifference;
import io.snbkit.bi.validation.BiValidation;
import io.snbkit.bi.validation.BiValidator;
import io.snbkit.bi.validation.LineSelection;
import io.snbkit.dataset.Progress;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.TextFiles;
import io.snbkit.mutants.PlantedChange;
import io.snbkit.queries.Project;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Verdict;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Validates projects that differ from the DuckDB pack in one file. Those that change a read or a
 * precomputation share one loaded graph, and answer only the query that they change.
 */
final class ChangedPack implements AutoCloseable {
  private final ScratchFolder scratch = new ScratchFolder();
  private final String sharedUrl = "jdbc:duckdb:" + scratch.path.resolve("shared.duckdb");
  private final BiDataset data;
  private final Path expected;
  private final int batches;
  private final BiTarget unchanged;

  /** Loads the shared graph, and requires that the pack itself passes. */
  ChangedPack(Path root, Path expected, int batches) {
    data = BiDataset.open(root);
    this.expected = expected;
    this.batches = batches;
    unchanged = BiTargets.open(sharedUrl, Map.of(), Duration.ZERO);
    BiValidation result = validator().counts(counts()).run(unchanged, Progress.NONE);
    assertThat(result.verdict()).as("%s", result).isEqualTo(Verdict.PASS);
  }

  /** Fails the test if the changed SQL does not run, since that would show nothing. */
  BiValidation validate(PlantedChange change) {
    String query = change.subject().replaceFirst("^(BI|precompute-)", "");
    boolean writes = query.equals(change.subject());
    boolean precomputes = change.subject().startsWith("precompute-");
    BiValidator validator = validator().failFast();
    if (writes) {
      validator.counts(counts());
    } else {
      validator.withoutCounts();
      validator.only(
          new LineSelection(LineSelection.variantsNamed(List.of(query)), OptionalInt.empty()));
    }
    try (ScratchFolder project = new ScratchFolder();
        BiTarget target =
            open(project.path, writes ? "jdbc:duckdb:own.duckdb" : sharedUrl, change)) {
      BiValidation result =
          validator.run(writes ? target : new Loaded(target, precomputes), Progress.NONE);
      assertThat(result.faults()).as(change.title()).isEmpty();
      assertThat(result.mismatches())
          .as(change.title())
          .noneMatch(line -> line.difference().kind() == AnswerDifference.Kind.ERROR);
      return result;
    } finally {
      if (precomputes) {
        unchanged.precompute();
      }
    }
  }

  private BiValidator validator() {
    return BiValidator.of(data).expect(expected, batches);
  }

  private Path counts() {
    return expected.resolveSibling(CountsFile.NAME);
  }

  private static BiTarget open(Path project, String url, PlantedChange change) {
    String file = "queries/bi/" + change.subject() + ".sql";
    String sql = change.applyTo(BiTargets.packFor(url).orElseThrow().files().get(file));
    TextFiles.createFolder(project.resolve(file).getParent());
    TextFiles.write(project.resolve(file), sql);
    TextFiles.write(project.resolve(Project.FILE), "url=" + url + "\nextendsPack=true\n");
    return BiTargets.open(project.toString(), Map.of(), Duration.ZERO);
  }

  @Override
  public void close() {
    try (scratch;
        data) {
      unchanged.close();
    }
  }

  /** A target whose database has had the load, the batches and the pack's precomputations. */
  private record Loaded(BiTarget target, boolean precomputes) implements BiTarget {
    @Override
    public Duration load(BiDataset data, Progress progress) {
      return Duration.ZERO;
    }

    @Override
    public Duration apply(BiDataset data, LocalDate day) {
      return Duration.ZERO;
    }

    @Override
    public BackendInfo describe() {
      return target.describe();
    }

    @Override
    public Set<BiQuery> implemented() {
      return target.implemented();
    }

    @Override
    public Map<BiQuery, Duration> precompute() {
      return precomputes ? target.precompute() : Map.of();
    }

    @Override
    public TimedAnswer read(Read read) {
      return target.read(read);
    }

    @Override
    public Map<RowCount, Long> counts() {
      return target.counts();
    }

    @Override
    public void close() {
      target.close();
    }
  }
}
