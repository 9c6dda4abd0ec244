/** Not API. Some of it is public because the driver makes its handlers by reflection. */
@NullMarked
package io.snbkit.bridge.internal;

import org.jspecify.annotations.NullMarked;
