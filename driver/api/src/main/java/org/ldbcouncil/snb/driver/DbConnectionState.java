package org.ldbcouncil.snb.driver;

import java.io.Closeable;

public abstract class DbConnectionState implements Closeable {}
