/** The transports of the HTTP connector. This package is not API. */
@NullMarked
package io.snbkit.http.internal;

import org.jspecify.annotations.NullMarked;
