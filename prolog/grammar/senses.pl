:- encoding(utf8).
:- module(prosa_senses,
          [ sense_gender/2              % +Node, -Gender
          ]).

/** <module> Nouns whose gender goes with their meaning, which a modifier may show */

:- use_module('../context').
:- use_module('../text').
:- use_module('../tree').

:- lexicon('syntax/contractions').
:- lexicon('words/senses').

%!  sense_gender(+Node, -Gender) is semidet.
%   *o capital humano*, but *a capital*; *o final do ano*, but *a final da Copa*.
sense_gender(Node, Gender) :-
    lemma(Node, Noun),
    once(known(sense(Noun, _, _))),
    (   known(sense(Noun, Gender, Words)), is_list(Words),
        modifier_word(Node, _, Word),
        lower(Word, Lower), memberchk(Lower, Words)
    ;   known(sense(Noun, Gender, of_anything)),
        modifier_word(Node, nmod, Link), ( Link == de ; known(contraction(de, _, Link)) ),
        \+ ( modifier_word(Node, nmod, Word), \+ lower(Word, Word) )
    ),
    !.

% The lemma of a modifier or of its preposition, or each word of a phrase in final form.
modifier_word(Node, Relation, Word) :-
    member(Relation, [amod, nmod]),
    dependent(Node, Relation, Modifier),
    ( Part = Modifier ; dependent(Modifier, case, Part) ),
    lemma(Part, Text),
    words(Text, Words),
    member(Word, Words).
