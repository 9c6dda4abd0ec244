package io.snbkit.queries.scaffold;

import io.snbkit.queries.Pack;
import io.snbkit.queries.reference.OperationReference;
import io.snbkit.queries.statements.Language;
import io.snbkit.sdk.operation.OperationType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Gives each operation of the Interactive workload a file, which starts with its reference text.
 */
final class InteractiveFiles implements WorkloadFiles {
  @Override
  public String subfolder() {
    return "";
  }

  @Override
  public Optional<Pack> pack(String url) {
    return Pack.forUrl(url);
  }

  @Override
  public List<String> names() {
    return Stream.of(OperationType.values()).map(OperationType::name).toList();
  }

  @Override
  public List<String> loaders() {
    return List.of("graph/schema", "graph/load");
  }

  @Override
  public Optional<String> description(String name) {
    return Optional.of(OperationReference.text(OperationType.valueOf(name)));
  }

  @Override
  public String stub(String name, Language language) {
    return description(name).orElseThrow() + "\n" + WorkloadFiles.invitation(language);
  }
}
