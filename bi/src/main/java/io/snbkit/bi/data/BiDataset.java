package io.snbkit.bi.data;

/** A data set of Spark Datagen in BI mode. */
public final class BiDataset {}
