/** Runs the twelve concurrent tests of LDBC's specification. */
@NullMarked
package io.snbkit.acid.internal.specification;

import org.jspecify.annotations.NullMarked;
