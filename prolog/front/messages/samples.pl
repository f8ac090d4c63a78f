:- encoding(utf8).
:- module(prosa_message_samples,
          [ samples/2,                  % +Kind, -Samples
            likely_kind/2               % +Field, -Kind
          ]).

/** <module> The sample values of a preview */

:- use_module('../../context').
:- use_module('../../morphology/letters').
:- use_module('../messages', []).
:- use_module(classes).
:- use_module(words).

%!  samples(+Kind, -Samples) is det.
samples(Kind, Samples) :-
    once(known(samples(Kind, Samples))).

%!  likely_kind(+Field, -Kind) is det.
%   Field is field(Number, Words, Tokens), for one with no spec. The words around it, and those of
%   its name, suggest whether it holds a `number`, a `noun`, a `name` and so on.
likely_kind(field(Field, Name, Template), Kind) :-
    classified(Template, Tokens),
    once(append(Before, [_-field(Field, _, _)|After], Tokens)),
    ( last(Before, _-Previous) -> true ; Previous = none ),
    once(kind(Field, Name, Previous, After, Kind)).

kind(Field, _, _, [_-word(_, link(Field, Class), _)|After], number) :-
    ( Class == noun ; After = [_-word(_, link(Field, noun), _)|_] ).
kind(_, Name, _, _, Kind) :-
    member(Word, Name),
    unaccented(Word, Plain),
    known(field_word(Plain, Kind)).
kind(_, _, _, [[_|_]-field(_, _, _)|_], number).
kind(Field, _, word(Word, link(Field, determiner), _), _, noun) :-
    ( determiner_kind(Word, _) ; contracted(_, _, Word) ).
kind(_, _, punctuation(_, ','), [_-punctuation(_, _)|_], name).                 % a vocative
kind(_, _, _, _, noun).
