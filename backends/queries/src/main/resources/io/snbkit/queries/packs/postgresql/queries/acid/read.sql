SELECT val, list FROM snbkit_acid_item WHERE id = :id AND target_id = :targetId
