/** Not API: it may change in any release. */
@NullMarked
package io.snbkit.http.internal;

import org.jspecify.annotations.NullMarked;
