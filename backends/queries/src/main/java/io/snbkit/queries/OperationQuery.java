package io.snbkit.queries;

import io.snbkit.queries.statements.BoundStatement;
import io.snbkit.queries.statements.Parameters;
import io.snbkit.queries.statements.RowMapper;
import io.snbkit.queries.statements.Statement;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.spi.Failures;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The statements of an operation or a probe, and the mapping of the last one's rows. */
record OperationQuery(List<BoundStatement> statements, RowMapper mapper) {
  /** Returns nothing if there is no statement, which means "not implemented". */
  static Optional<OperationQuery> of(
      List<Statement> statements, Parameters parameters, RowMapper mapper) {
    return statements.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new OperationQuery(statements.stream().map(parameters::bind).toList(), mapper));
  }

  Statement last() {
    return statements.get(statements.size() - 1).statement();
  }

  /** Maps the rows after the connection has gone back, so that it is not held meanwhile. */
  List<Object> records(StatementRunner runner, Operation<?> operation, Failures.Sent sent) {
    List<List<?>> rows = runner.read(statements, operation, sent);
    List<Object> records = new ArrayList<>(rows.size());
    for (List<?> row : rows) {
      records.add(mapper.map(row, last()));
    }
    return records;
  }
}
