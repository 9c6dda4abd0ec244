package io.snbkit.cli;

import io.snbkit.cli.options.BackendOptions;
import io.snbkit.files.csv.TextValues;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.queries.reference.OperationReference;
import io.snbkit.results.TextTable;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "query",
    description = {
      "Runs one operation and prints its answer, or describes the operation.",
      "Without parameters, it prints what the operation takes and returns, and its fine points."
    },
    footer =
        "%nExamples:%n  snbkit query IC3%n  snbkit query --target http://127.0.0.1:10000 IC1"
            + " personId=10995116277761 firstName=Wei%n  snbkit query --target embedded:data/sample"
            + " IC2 personId=10995116277761 maxDate=2012-06-01")
final class QueryCommand extends Subcommand {
  private enum Format {
    TABLE,
    JSON
  }

  @Option(names = "--target", paramLabel = "URL", description = TARGET)
  private @Nullable String target;

  @Option(
      names = "--format",
      paramLabel = "table|json",
      description = "How to print the answer (default: table).")
  private Format format = Format.TABLE;

  @Mixin private BackendOptions backends;

  @Parameters(
      index = "0",
      paramLabel = "OPERATION",
      description = "IC1 to IC14, IS1 to IS7 or IU1 to IU8.")
  private String name;

  @Parameters(
      index = "1..*",
      paramLabel = "NAME=VALUE",
      description =
          "The operation's parameters. Give a date in milliseconds or as 2012-06-01, and a list as"
              + " 'a;b'.")
  private List<String> parameters = new ArrayList<>();

  @Override
  public Integer call() {
    OperationType type = OperationType.parse(name);
    // A script that asks for JSON cannot use the description, and is told what it has left out.
    if (parameters.isEmpty() && format != Format.JSON) {
      OperationReference.text(type).lines().forEach(out()::println);
      return ExitCode.PASSED;
    }
    OperationSchema schema = OperationSchema.of(type);
    Operation<?> operation =
        schema.bind(parameters.stream().map(this::split).toList(), TextValues::parse);
    if (target == null) {
      throw wrongUsage(
          "give --target to run %s, or no parameters to read its description".formatted(type));
    }
    Object result;
    try (Backend backend = backends.open(target)) {
      result = backend.execute(operation);
    }
    if (format == Format.JSON) {
      out().println(JsonCodec.toTree(result).toPrettyString());
    } else if (operation instanceof Update) {
      out().println("committed");
    } else {
      TextTable table = new TextTable(schema.row().names());
      List<?> rows = OperationSchema.rows(result);
      rows.forEach(
          row -> table.add(schema.row().fields().stream().map(field -> field.get(row)).toList()));
      table.print(out());
      out().println(rows.size() == 1 ? "(1 row)" : "(" + rows.size() + " rows)");
    }
    return ExitCode.PASSED;
  }

  private Map.Entry<String, String> split(String parameter) {
    String[] parts = parameter.split("=", 2);
    if (parts.length < 2) {
      throw wrongUsage("'%s' has no value; write a parameter as NAME=VALUE".formatted(parameter));
    }
    requireDecoded(parts[0], parameter);
    return Map.entry(parts[0], parts[1]);
  }
}
