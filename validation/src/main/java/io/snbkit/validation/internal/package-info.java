/** Not API: it may change in any release. */
@NullMarked
package io.snbkit.validation.internal;

import org.jspecify.annotations.NullMarked;
