package io.snbkit.dataset.conversion;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.streams.StreamNames;
import io.snbkit.dataset.streams.UpdateStreams;
import java.nio.file.Path;
import java.util.List;

/** Writes a data set's update streams with the same partitions, rows and order. */
public final class StreamCopier {
  private StreamCopier() {}

  /**
   * The copies are in the one form that the LDBC driver reads, whatever form the input has. So a
   * merged stream becomes one partition, with the new persons in a file of their own.
   */
  public static StreamSummary write(Dataset from, Path networkFolder, Progress progress) {
    List<Path> files = UpdateStreams.files(from);
    if (!files.stream().allMatch(StreamNames::isStreamOfDataset)) {
      return StreamPartitioner.write(from, networkFolder, 1, progress);
    }
    StreamOutput output = new StreamOutput(networkFolder);
    for (Path file : files) {
      String name = StreamNames.plainName(file);
      StreamOutput.Stream copy = output.create(name);
      LineSource.mergedFiles(List.of(file))
          .reporting("Copying " + name + ", rows", progress)
          .forEach(copy::add);
    }
    return output.finish(UpdateStreams.folder(from), StreamSummary.Repairs.NONE);
  }
}
