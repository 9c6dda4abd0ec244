package org.ldbcouncil.snb.driver;

public abstract class Operation<R> {}
