SELECT version, fingerprint FROM snb_format
