package io.snbkit.dataset.conversion;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.dataset.layout.ParameterFiles;
import io.snbkit.files.CompressedFiles;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Path;
import java.util.Optional;

/** Writes a data set's substitution parameters in the one form that the LDBC driver reads. */
public final class ParameterCopier {
  private ParameterCopier() {}

  /** Returns the number of files, which is less than 14 if the data set lacks some. */
  public static int write(Dataset from, Path folder) {
    Optional<Path> source = DatasetFolder.find(from.folder()).parametersIfAny();
    int files = 0;
    for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
      String name = ParameterFiles.fileName(type);
      if (source.flatMap(found -> CompressedFiles.find(found.resolve(name))).isPresent()) {
        ParameterFiles.write(folder, ParameterFiles.read(source.get(), type));
        files++;
      }
    }
    return files;
  }
}
