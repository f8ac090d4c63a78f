% personal(Pronoun, Person, Gender, Number): Person is that of the verb.

personal(eu, 1, either, likely(sing, lexicon)).
personal(tu, 2, either, likely(sing, lexicon)).
personal(você, 3, either, likely(sing, lexicon)).
personal(ele, 3, likely(masc, lexicon), likely(sing, lexicon)).
personal(ela, 3, only(fem, form), likely(sing, lexicon)).
personal(nós, 1, either, only(plur, form)).
personal(vós, 2, either, only(plur, form)).
personal(vocês, 3, either, only(plur, form)).
personal(eles, 3, likely(masc, lexicon), only(plur, form)).
personal(elas, 3, only(fem, form), only(plur, form)).
personal('a gente', 3, either, only(sing, lexicon)).

% pronoun_for(Pronoun, Gender, Number, Other): the pronoun that a stated gender or number calls for.

pronoun_for(eu, _, plur, nós).
pronoun_for(tu, _, plur, vós).
pronoun_for(você, _, plur, vocês).
pronoun_for(ele, fem, sing, ela).
pronoun_for([ele, ela, eles], fem, plur, elas).
pronoun_for(ele, masc, plur, eles).

% personal_cases(Pronoun, Direct, Indirect, AfterPreposition, Possessive): `none` where there is no
% clitic or possessive in ordinary Brazilian use.

personal_cases(eu, me, me, mim, meu).
personal_cases(tu, te, te, ti, teu).
personal_cases(você, none, lhe, você, seu).
personal_cases(ele, o, lhe, ele, seu).
personal_cases(ela, a, lhe, ela, seu).
personal_cases(nós, nos, nos, nós, nosso).
personal_cases(vós, vos, vos, vós, vosso).
personal_cases(vocês, none, lhes, vocês, seu).
personal_cases(eles, os, lhes, eles, seu).
personal_cases(elas, as, lhes, elas, seu).
personal_cases('a gente', none, none, 'a gente', none).

% reflexive_clitic(Person, Number, Clitic)

reflexive_clitic(1, sing, me).
reflexive_clitic(2, sing, te).
reflexive_clitic(1, plur, nos).
reflexive_clitic(2, plur, vos).
reflexive_clitic(3, _, se).

% fixed_pronoun(Pronoun, Gender, Number): a pronoun of the third person with one form.
% A determiner, such as *este* or *todos*, may also stand as a pronoun.

fixed_pronoun([isto, isso, aquilo, tudo, nada, algo, 'o que', 'tudo isso', 'tudo isto'],
              only(masc, lexicon), only(sing, lexicon)).
fixed_pronoun([alguém, ninguém, quem, outrem], likely(masc, lexicon), only(sing, lexicon)).
fixed_pronoun(si, either, either).
fixed_pronoun('o senhor', only(masc, lexicon), only(sing, lexicon)).
fixed_pronoun('cada um', either, only(sing, lexicon)).
fixed_pronoun(['a senhora', 'cada uma'], only(fem, lexicon), only(sing, lexicon)).
fixed_pronoun('os senhores', only(masc, lexicon), only(plur, lexicon)).
fixed_pronoun('as senhoras', only(fem, lexicon), only(plur, lexicon)).
fixed_pronoun(['Vossa Excelência', 'Vossa Senhoria'], either, only(sing, lexicon)).

% other_case(Form, Pronoun): a form that a user may write in place of the pronoun itself.

other_case([me, mim], eu).
other_case([te, ti], tu).
other_case(nos, nós).

% asking_pronoun(Pronoun): its phrase opens a question.

asking_pronoun([quem, 'o que', qual, quanto]).

% asks_amount(Pronoun): as the predicate of one thing, it is neuter (*quanto é a multa?*).

asks_amount(quanto).

% free_relative(Pronoun): it heads a relative clause that has no other pronoun (*quem gosta*).

free_relative([quem, 'o que']).

% addresses(Pronoun): names who is spoken to.

addresses([tu, você, vós, vocês]).

% thanks(Adjective): alone, it agrees with whoever speaks.

thanks([agradecido, grato, obrigado]).

% pronoun_forms(Lemma, [MasculineSingular, FeminineSingular, MasculinePlural, FemininePlural]):
% pronouns that some treebanks take for lemmas in their own right.

pronoun_forms(lo, [lo, la, los, las]).
pronoun_forms(no, [no, na, nos, nas]).
pronoun_forms('cada um', ['cada um', 'cada uma', 'cada um', 'cada uma']).
pronoun_forms(a, [a, a, as, as]).
pronoun_forms(lhe, [lhe, lhe, lhes, lhes]).
pronoun_forms('eles/elas', [lhes, lhes, lhes, lhes]).

% weak_pronoun(Form): an unstressed pronoun.

weak_pronoun([me, te, se, nos, vos, lhe, lhes, o, a, os, as]).

% enclitic_form(Form, Plain): an unstressed pronoun as the verb before it has changed it.

enclitic_form([lo, no], o).
enclitic_form([la, na], a).
enclitic_form(los, os).
enclitic_form([las, nas], as).

% relative_adverb(Lemma): it opens its clause, as a relative or interrogative pronoun does.

relative_adverb([onde, aonde, quando, como, cujo, quanto]).

% relative_pronoun(Lemma): in a clause that modifies a noun, it stands for that noun.

relative_pronoun([que, qual]).

% means_we(Pronoun): in a list, it makes the verb first person (*a gente e ela saímos*).

means_we('a gente').

% neuter_pronoun(Pronoun): beside it, *ser* agrees with a plural predicate (*tudo são flores*).

neuter_pronoun([aquilo, isso, isto, tudo]).

% restored_verb(Pronoun, Match, Written, Whole): a verb loses its last letter before these pronouns.
% The first fact that matches the whole `word` or its `ending` restores it: *fazê-lo* is *fazer o*.

restored_verb([lo, la, los, las], word, fê, fez).
restored_verb([lo, la, los, las], word, fi, fiz).
restored_verb([lo, la, los, las], word, ei, eis).
restored_verb([lo, la, los, las], word, pô, pôr).
restored_verb([lo, la, los, las, nos], ending, mo, mos).
restored_verb([lo, la, los, las], ending, á, ar).
restored_verb([lo, la, los, las], ending, ê, er).
restored_verb([lo, la, los, las], ending, ô, or).
restored_verb([lo, la, los, las], ending, i, ir).
restored_verb([lo, la, los, las], ending, í, ir).

% greeting(Word, Kind): it is put before a vocative, in the trees that the parser learns from.

greeting([olá, oi, parabéns, obrigado], interjection).
greeting([prezado, prezada, caro, querida], adjective).

% another(Pronoun): alone, it is another of something just named (*troque por outro*).

another([outro]).

% points_to_predicate(Pronoun): as a subject, it agrees with the noun after *ser* (*esta é a
% conta*).

points_to_predicate([este, esse, aquele, qual]).
