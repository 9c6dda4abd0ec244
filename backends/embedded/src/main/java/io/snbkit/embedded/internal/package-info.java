/** Not API: it may change in any release. */
@NullMarked
package io.snbkit.embedded.internal;

import org.jspecify.annotations.NullMarked;
