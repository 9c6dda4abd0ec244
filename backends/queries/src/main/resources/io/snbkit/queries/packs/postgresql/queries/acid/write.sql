UPDATE snbkit_acid_item SET val = :value WHERE id = :id AND target_id = :targetId
