/** Not API: it may change in any release. */
@NullMarked
package io.snbkit.grpc.internal;

import org.jspecify.annotations.NullMarked;
