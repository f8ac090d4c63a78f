% determiner_class(Determiner, Class): a phrase has at most one `definite`, `indefinite` or
% `interrogative` determiner. `total` ones precede it; `possessive` and `inner` ones follow it.

determiner_class([todo, ambos], total).
determiner_class([o, este, esse, aquele], definite).
determiner_class([um, algum, nenhum, cada, qualquer], indefinite).
determiner_class([que, qual, quanto], interrogative).
determiner_class([meu, teu, seu, nosso, vosso], possessive).
determiner_class([muito, pouco, vários, vário, diverso, bastante, tanto, certo, determinado, mais,
    menos, outro, mesmo, próprio, demais, tal, inúmero], inner).

% determiner_number(Determiner, Number): what the word itself says of the number.

determiner_number([ambos, vários, vário, diverso, demais, inúmero], only(plur, lexicon)).
determiner_number(cada, likely(sing, lexicon)).

% attracts_clitic(Lemma): a subject with this word draws a pronoun before the verb.

attracts_clitic([algo, alguém, algum, ambos, aquilo, isso, isto, nada, nenhum, ninguém, outro,
    pouco, muito, qualquer, quem, todo, tudo]).
