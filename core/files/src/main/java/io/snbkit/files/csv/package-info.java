/** Reads delimited text, as Datagen writes it and as spreadsheets save it. Not public API. */
@NullMarked
package io.snbkit.files.csv;

import org.jspecify.annotations.NullMarked;
