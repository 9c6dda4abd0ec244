/** Recognises the mismatches that LDBC's reference implementations are known to cause. */
@NullMarked
package io.snbkit.validation.internal.known;

import org.jspecify.annotations.NullMarked;
