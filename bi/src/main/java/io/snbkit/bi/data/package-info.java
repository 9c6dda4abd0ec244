/** Finds and reads a data set of Spark Datagen. Not public API. */
@NullMarked
package io.snbkit.bi.data;

import org.jspecify.annotations.NullMarked;
