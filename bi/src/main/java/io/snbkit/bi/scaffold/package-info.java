/** Describes the files of a BI project, for {@code snbkit init}. Not public API. */
@NullMarked
package io.snbkit.bi.scaffold;

import org.jspecify.annotations.NullMarked;
