package org.ldbcouncil.snb.driver;

public interface OperationHandler<O extends Operation<?>, S extends DbConnectionState> {
  void executeOperation(O operation, S state, ResultReporter reporter) throws DbException;
}
