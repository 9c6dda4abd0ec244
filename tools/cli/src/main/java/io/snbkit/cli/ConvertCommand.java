package io.snbkit.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.snbkit.cli.options.UpdatesOption;
import io.snbkit.cli.output.DatasetOutput;
import io.snbkit.cli.output.ReplaceOption;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.conversion.GraphConverter;
import io.snbkit.dataset.conversion.ParameterCopier;
import io.snbkit.dataset.conversion.StreamCopier;
import io.snbkit.dataset.conversion.StreamPartitioner;
import io.snbkit.dataset.conversion.StreamSummary;
import io.snbkit.dataset.graph.GraphFormat;
import io.snbkit.dataset.graph.HeaderStyle;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.dataset.streams.StreamNames;
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.Display;
import java.nio.file.Path;
import java.util.Collections;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "convert",
    description = {
      "Writes a data set again in another form.",
      "What no option names stays as it is in the input."
    },
    footer =
        "%nExamples:%n  snbkit convert --data sf1 --out sf1-postgres --layout merge_foreign --dates"
            + " text%n  snbkit convert --data sf1 --out sf1-neo4j --headers neo4j%n  snbkit convert"
            + " --data sf1 --out sf1-16 --partitions 16")
final class ConvertCommand extends Subcommand {
  @Option(names = "--data", required = true, paramLabel = "DATA", description = DATA)
  private Path data;

  @Mixin private UpdatesOption updates;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DATA",
      description = "The folder to write into, outside the input.")
  private Path folder;

  @Option(
      names = "--layout",
      paramLabel = "LAYOUT",
      description =
          "The CSV layout: basic, composite, merge_foreign or composite_merge_foreign, or LDBC's"
              + " name, such as CsvMergeForeign.")
  private @Nullable Layout layout;

  @Option(
      names = "--dates",
      paramLabel = "text|millis",
      description =
          "How the graph's files spell dates. LDBC calls these StringDateFormatter and"
              + " LongDateFormatter.")
  private @Nullable DateStyle dates;

  @Option(
      names = "--headers",
      paramLabel = "datagen|neo4j",
      description =
          "Whose headers the graph's files get. With neo4j, the layout and the dates default to"
              + " composite and millis, which LDBC's import needs.")
  private @Nullable HeaderStyle headers;

  @Option(
      names = "--partitions",
      paramLabel = "N",
      description =
          "How many partitions the update streams get, from 1 to "
              + StreamPartitioner.MOST_PARTITIONS
              + ". The LDBC driver runs two write threads for each.")
  private @Nullable Integer partitions;

  @Mixin ReplaceOption replace = new ReplaceOption();

  private record Written(GraphConverter.Summary graph, StreamSummary streams, int parameterFiles) {}

  @Override
  public Integer call() {
    Dataset from = announce(updates.open(data));
    if (partitions != null) {
      StreamPartitioner.requirePossible(from, partitions);
    }
    DatasetOutput output = new DatasetOutput(outputs(), folder);
    output.requireApartFromInputs();
    GraphFormat base = headers == HeaderStyle.NEO4J ? GraphFormat.NEO4J : GraphFormat.of(from);
    GraphFormat format =
        new GraphFormat(
            requireNonNullElse(layout, base.layout()),
            requireNonNullElse(dates, base.dates()),
            requireNonNullElse(headers, base.headers()));
    if (holdsAnotherFormat(format)) {
      output.requireReplaceable(DatasetFolder.NETWORK);
    }
    try (Interruption interruption = new Interruption()) {
      Progress progress = interruption.interruptible(progress());
      print(format, output.write(draft -> write(from, draft, format, progress)));
    }
    return ExitCode.PASSED;
  }

  /** Tells before the long work that its result will differ from what the output holds now. */
  private boolean holdsAnotherFormat(GraphFormat format) {
    try {
      return !GraphFormat.of(Dataset.open(folder.resolve(DatasetFolder.NETWORK))).equals(format);
    } catch (InvalidArgumentException e) {
      // No graph is there, so only the finished files can be compared.
      return false;
    }
  }

  private Written write(Dataset from, Path draft, GraphFormat format, Progress progress) {
    Path network = draft.resolve(DatasetFolder.NETWORK);
    // The quick parts go first, so that a fault in them shows early.
    int parameterFiles = ParameterCopier.write(from, draft.resolve(DatasetFolder.PARAMETERS));
    StreamSummary streams =
        partitions == null
            ? StreamCopier.write(from, network, progress)
            : StreamPartitioner.write(from, network, partitions, progress);
    GraphConverter.Summary graph = GraphConverter.write(from, network, format, progress);
    return new Written(graph, streams, parameterFiles);
  }

  private void print(GraphFormat format, Written written) {
    out().println("Wrote " + folder);
    out()
        .printf(
            "  graph: %s rows in %s files; layout %s, dates %s, headers %s%n",
            written.graph().rows(),
            written.graph().files(),
            TextValues.format(format.layout()),
            TextValues.format(format.dates()),
            TextValues.format(format.headers()));
    printStreams(written.streams());
    out()
        .println(
            written.parameterFiles() == 0
                ? "  parameters: none, as the input has none"
                : "  parameters: %s of 14 files".formatted(written.parameterFiles()));
    written
        .graph()
        .leftOut()
        .forEach(
            (table, columns) ->
                warn(
                    "%s has columns that are not Datagen's, and that were left out: %s"
                        .formatted(
                            table, columns.stream().map(Display::value).collect(joining(", ")))));
    if (format.headers() == HeaderStyle.NEO4J && !format.equals(GraphFormat.NEO4J)) {
      warn("LDBC's Cypher implementation needs --layout composite --dates millis");
    }
  }

  private void printStreams(StreamSummary streams) {
    int count = Math.max(streams.personRows().size(), streams.forumRows().size());
    out()
        .println(
            count == 0
                ? "  streams: none, as the input has none"
                : "  streams: %s updates in %s partition%s"
                    .formatted(streams.updates(), count, count == 1 ? "" : "s"));
    if (partitions != null) {
      out()
          .printf(
              "  partitions: %s to %s rows in a forum stream; %s write threads in the LDBC"
                  + " driver%n",
              Collections.min(streams.forumRows()),
              Collections.max(streams.forumRows()),
              streams.writeThreads());
      warnOfEmptyFiles(streams, 2L * partitions);
    }
    warnOfRepairs(streams.repairs());
    if (streams.estimatedProperties()) {
      warn(
          "the input has no %s, so it was worked out from the rows; an audit needs Datagen's own"
              .formatted(StreamNames.PROPERTIES));
    }
  }

  private void warnOfEmptyFiles(StreamSummary streams, long files) {
    if (streams.writeThreads() < files) {
      warn(
          "the updates are too few to fill every stream, so %s of the %s files are empty; the LDBC driver warns of each, and runs without it"
              .formatted(files - streams.writeThreads(), files));
    }
  }

  private void warnOfRepairs(StreamSummary.Repairs repairs) {
    if (repairs.sorted()) {
      warn("a stream of the input is not in time order, so the rows were sorted");
    }
    if (repairs.postponed() > 0) {
      warn(
          "rows that came before what they refer to now follow it, with its time in their first"
              + " field: "
              + repairs.postponed());
    }
    if (repairs.dependencyTimes() > 0) {
      warn(
          "rows whose dependency time did not cover their persons, or was one that the driver"
              + " cannot wait for, got another: "
              + repairs.dependencyTimes());
    }
  }
}
