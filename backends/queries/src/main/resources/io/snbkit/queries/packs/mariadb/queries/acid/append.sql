UPDATE snbkit_acid_item SET list = CONCAT(list, ',', :value) WHERE id = :id AND target_id = :targetId
