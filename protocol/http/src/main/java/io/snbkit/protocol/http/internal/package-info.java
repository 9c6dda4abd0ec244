/** The JSON codec and the routes of {@code openapi.yaml}, for both ends. Not API. */
@NullMarked
package io.snbkit.protocol.http.internal;

import org.jspecify.annotations.NullMarked;
