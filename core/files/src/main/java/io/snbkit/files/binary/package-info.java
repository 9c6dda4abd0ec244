/** Records as bytes, for stores and scratch files. Not public API. */
@NullMarked
package io.snbkit.files.binary;

import org.jspecify.annotations.NullMarked;
